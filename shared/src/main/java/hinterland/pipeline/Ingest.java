package hinterland.pipeline;

import hinterland.builds.Stores;
import hinterland.dumps.ReadSummary;
import hinterland.shards.ParseOptions;
import hinterland.shards.Sharder;
import hinterland.store.Missing;
import hinterland.store.ObjectStore;
import hinterland.uploads.Uploads;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.Map;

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
        String event = Uploads.eventOf(key).orElse(null);
        if (event == null) {
            return Outcome.of(Outcome.Result.SKIPPED);
        }
        if (!stores.coordinator().admits(event)) {
            return Outcome.of(Outcome.Result.REFUSED);
        }
        Outcome outcome = Outcome.of(Outcome.Result.SKIPPED);
        if (Uploads.isDump(Uploads.name(key))) {
            try {
                outcome = stores.uploads()
                        .find(key)
                        .map(dump -> read(stores, event, dump, allowance))
                        .orElse(outcome);
            } catch (Missing changedUnderUs) {
                outcome = Outcome.of(Outcome.Result.SUPERSEDED);
            }
        }
        stores.queues().build(event);
        return outcome;
    }

    private static Outcome read(Stores stores, String event, ObjectStore.Entry dump, Duration allowance) {
        String name = Uploads.name(dump.key());
        ParseOptions options = Uploads.settingsOnly(stores.uploads(), event).parseOptions(stores.uploads());
        ReadSummary read = new Sharder(stores.work(), stores.workspace())
                .ensure(event, name, dump, options, () -> {
                    stores.coordinator().expect(event, "Reading " + name + ".");
                    return new DeadlineStream(
                            stores.uploads().open(dump),
                            name,
                            dump.size(),
                            allowance,
                            stores.coordinator().clock(),
                            () -> ProcessHandle.current()
                                    .info()
                                    .totalCpuDuration()
                                    .orElse(Duration.ZERO));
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
