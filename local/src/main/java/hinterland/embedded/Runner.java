package hinterland.embedded;

import hinterland.pipeline.Build;
import hinterland.pipeline.Corpus;
import hinterland.pipeline.Geolocate;
import hinterland.pipeline.Ingest;
import hinterland.pipeline.Outcome;
import hinterland.pipeline.Publish;
import hinterland.pipeline.Stores;
import hinterland.pipeline.Sweep;
import hinterland.pipeline.Train;
import hinterland.site.Progress;
import hinterland.store.Queues;
import hinterland.uploads.Uploads;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;

/** Does in one thread what the queues and the bucket's notifications do on AWS. */
final class Runner implements Queues {
    private final Deque<String> ingests = new ArrayDeque<>();
    private final Set<String> builds = new LinkedHashSet<>();
    private final Set<String> sweeps = new LinkedHashSet<>();
    private final Progress progress;

    Runner(Progress progress) {
        this.progress = progress;
    }

    @Override
    public void ingest(List<String> keys) {
        ingests.addAll(keys);
    }

    @Override
    public void build(String event) {
        builds.add(event);
    }

    @Override
    public void sweep(String event) {
        sweeps.add(event);
    }

    /** Runs until nothing is asked for. */
    void drain(Stores stores) {
        while (true) {
            if (!ingests.isEmpty()) {
                progress.say("Updating " + Uploads.name(ingests.element()));
                Ingest.run(stores, ingests.remove());
            } else if (!builds.isEmpty()) {
                stages(stores, next(builds));
            } else if (!sweeps.isEmpty()) {
                Sweep.run(stores, next(sweeps));
            } else {
                return;
            }
        }
    }

    private void stages(Stores stores, String event) {
        if (!done("Placing users", () -> Geolocate.run(stores, event))) {
            return;
        }
        // The folder is locked, so the last number given out is this build's.
        var build = new Build(stores, event, stores.coordinator().state(event).counter());
        if (done("Building the location corpus", () -> Corpus.run(build))
                && done("Training the location models", () -> Train.run(build))) {
            done("Ranking the tweets", () -> Publish.run(build));
        }
    }

    private boolean done(String doing, Supplier<Outcome> stage) {
        progress.say(doing);
        return stage.get().result() == Outcome.Result.DONE;
    }

    private static String next(Set<String> events) {
        String event = events.iterator().next();
        events.remove(event);
        return event;
    }
}
