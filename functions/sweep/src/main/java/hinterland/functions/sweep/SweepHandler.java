package hinterland.functions.sweep;

import hinterland.aws.MessageHandler;
import hinterland.builds.Stores;
import hinterland.pipeline.Outcome;
import hinterland.pipeline.Sweep;

/** Called some minutes after an event's live build changed. */
public final class SweepHandler extends MessageHandler {
    public SweepHandler() {
        super("sweep");
    }

    @Override
    protected Outcome run(Stores stores, String event) {
        return Sweep.run(stores, event);
    }
}
