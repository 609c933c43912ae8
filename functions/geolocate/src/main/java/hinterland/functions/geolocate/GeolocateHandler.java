package hinterland.functions.geolocate;

import hinterland.aws.StageHandler;
import hinterland.builds.Stores;
import hinterland.pipeline.Outcome;
import hinterland.pipeline.Planner;
import java.util.Map;

/** Called with the requests for builds that gathered during the batching window. */
public final class GeolocateHandler extends StageHandler {
    public GeolocateHandler() {
        super("geolocate");
    }

    @Override
    protected Outcome run(Stores stores, String event) {
        return Planner.run(stores, event);
    }

    /** A large event needs all of an invocation's time, so it goes back to the queue for one of its own. */
    @Override
    protected Outcome runLate(Stores stores, String event) {
        stores.queues().build(event);
        return new Outcome(Outcome.Result.WAITING, Map.of());
    }
}
