package hinterland.functions.corpus;

import hinterland.aws.TaskHandler;

/** Called by the state machine. */
public final class CorpusHandler extends TaskHandler {}
