package hinterland.functions.publish;

import hinterland.aws.TaskHandler;

/** Called by the state machine. */
public final class PublishHandler extends TaskHandler {}
