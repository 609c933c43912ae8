package hinterland.functions.corpus;

import hinterland.aws.TaskHandler;

/** Runs the stages that draw the samples and build the location corpus. */
public final class CorpusHandler extends TaskHandler {}
