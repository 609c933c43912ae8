package hinterland.pipeline;

import hinterland.base.Json;
import hinterland.store.Missing;
import hinterland.store.ObjectStore;
import hinterland.uploads.Digest;
import hinterland.uploads.Receipt;
import hinterland.uploads.Recipe;
import hinterland.uploads.Sharder;
import hinterland.uploads.Uploads;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.Map;

/** Gives a dump its shard, and asks for a build whatever it was that changed in the event's folder. */
public final class Ingest {
    /** The folder of the objects that say which dumps are being read. */
    public static final String MARKERS = "reading/";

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
            stores.work().delete(marker(key));
        }
        stores.queues().build(event);
        return outcome;
    }

    private static Outcome read(Stores stores, String event, ObjectStore.Entry dump, Duration allowance) {
        Receipt receipt = new Sharder(stores.work())
                .ensure(event, dump, Recipe.current(stores.uploads(), event), () -> {
                    stores.coordinator().expect(event, "Reading " + Uploads.name(dump.key()) + ".");
                    stores.work()
                            .write(
                                    marker(dump.key()),
                                    Json.bytes(stores.coordinator().deadline()));
                    return new Pace(
                            stores.uploads().open(dump),
                            Uploads.name(dump.key()),
                            dump.size(),
                            allowance,
                            stores.coordinator().clock(),
                            () -> ProcessHandle.current()
                                    .info()
                                    .totalCpuDuration()
                                    .orElse(Duration.ZERO));
                });
        return receipt.refusal() != null
                ? Outcome.of(Outcome.Result.REFUSED)
                : new Outcome(
                        Outcome.Result.DONE,
                        Map.of("bytes", dump.size(), "tweets", receipt.tweets(), "rejected", receipt.rejected()));
    }

    /**
     * Whether a run for this key is under way or will be retried. Its marker is deleted before it asks for a build, so
     * whoever sees the marker can count on a later build, and need not have the dump parsed twice.
     */
    static boolean underWay(Stores stores, String key) {
        try {
            return Json.read(stores.work().read(marker(key)), Long.class)
                    > stores.coordinator().clock().instant().getEpochSecond();
        } catch (Missing none) {
            return false;
        }
    }

    private static String marker(String key) {
        return MARKERS + Digest.of(key);
    }
}
