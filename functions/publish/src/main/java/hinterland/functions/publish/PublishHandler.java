package hinterland.functions.publish;

import hinterland.aws.TaskHandler;

/** Runs the stages that rank the tweets, fill the table and swap the event's pointer. */
public final class PublishHandler extends TaskHandler {}
