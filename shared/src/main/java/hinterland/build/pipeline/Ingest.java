package hinterland.build.pipeline;

import hinterland.base.store.Missing;
import hinterland.base.store.ObjectStore;
import hinterland.build.Stores;
import hinterland.events.FollowedEvents;
import hinterland.events.Following;
import hinterland.events.Status;
import hinterland.events.shards.ParseOptions;
import hinterland.events.shards.Sharder;
import hinterland.events.uploads.Uploads;
import hinterland.reading.ReadSummary;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Map;
import java.util.function.Supplier;

/** Gives a dump its shard, and asks for a build whatever it was that changed in the event's folder. */
public final class Ingest {

    private Ingest() {}

    /** As {@link #run(Stores, String, Duration)}, with all the time that a dump needs. */
    public static Outcome run(Stores stores, String key) {
        return run(stores, key, ChronoUnit.CENTURIES.getDuration());
    }

    /**
     * Looks at a key of the users' bucket that may have been created, replaced or deleted.
     *
     * @param allowance a dump that takes longer to read is refused
     */
    public static Outcome run(Stores stores, String key, Duration allowance) {
        return run(stores, key, allowance, Deadline::processorTime);
    }

    static Outcome run(Stores stores, String key, Duration allowance, Supplier<Duration> processorTime) {
        String event = Uploads.eventOf(key).orElse(null);
        if (event == null) {
            return Outcome.of(Outcome.Result.SKIPPED);
        }
        if (!stores.coordinator().admits(event)) {
            return Outcome.of(Outcome.Result.REFUSED);
        }
        Outcome outcome = Outcome.of(Outcome.Result.SKIPPED);
        if (Uploads.isDump(Uploads.name(key))) {
            var deadline = new Deadline(
                    Uploads.name(key), allowance, stores.coordinator().clock(), processorTime);
            try {
                outcome = stores.uploads()
                        .find(key)
                        .map(dump -> read(stores, event, dump, deadline))
                        .orElse(outcome);
            } catch (Missing changedUnderUs) {
                outcome = Outcome.of(Outcome.Result.SUPERSEDED);
            }
        }
        if (!builtLater(stores, event, Uploads.name(key))) {
            stores.queues().build(event);
        }
        return outcome;
    }

    /** A collector spaces its builds, so its files ask for none while it is at work, unless a build awaits them. */
    private static boolean builtLater(Stores stores, String event, String name) {
        Instant now = stores.coordinator().clock().instant();
        return name.startsWith(Following.FOLDER)
                && new FollowedEvents(stores.coordinator()).of(event).due(now.getEpochSecond())
                && stores.coordinator().state(event).status(now) != Status.BUILDING;
    }

    private static Outcome read(Stores stores, String event, ObjectStore.Entry dump, Deadline deadline) {
        String name = Uploads.name(dump.key());
        ParseOptions options = Uploads.settingsOnly(stores.uploads(), event).parseOptions(stores.uploads());
        ReadSummary read = new Sharder(stores.work(), stores.workspace(), deadline::check)
                .ensure(event, name, dump, options, () -> {
                    if (!builtLater(stores, event, name)) {
                        stores.coordinator().expect(event, "Reading " + name + ".");
                    }
                    return deadline.watch(stores.uploads().open(dump), dump.size());
                })
                .report()
                .read();
        return read == null
                ? Outcome.of(Outcome.Result.REFUSED)
                : new Outcome(
                        Outcome.Result.DONE,
                        Map.of("bytes", dump.size(), "tweets", read.tweets(), "rejected", read.rejected()));
    }
}
