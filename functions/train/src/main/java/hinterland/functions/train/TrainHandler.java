package hinterland.functions.train;

import hinterland.aws.TaskHandler;

/** Called by the state machine. */
public final class TrainHandler extends TaskHandler {}
