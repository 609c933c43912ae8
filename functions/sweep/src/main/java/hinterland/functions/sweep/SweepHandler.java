package hinterland.functions.sweep;

import hinterland.aws.StageHandler;
import hinterland.builds.Stores;
import hinterland.pipeline.Outcome;
import hinterland.pipeline.Sweep;

/** Called some minutes after an event's live build changed. */
public final class SweepHandler extends StageHandler {
    public SweepHandler() {
        super("sweep");
    }

    @Override
    protected Outcome run(Stores stores, String event) {
        return Sweep.run(stores, event);
    }
}
