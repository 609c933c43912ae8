package hinterland.functions.train;

import hinterland.aws.TaskHandler;

/** Runs the stages that train and test the location models. */
public final class TrainHandler extends TaskHandler {}
