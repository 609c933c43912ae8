package hinterland.uploads;

import hinterland.settings.Settings;
import hinterland.store.ObjectStore;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;

/** The only settings on which a shard depends. */
public record Recipe(SortedMap<String, String> columns, Erasures erasures) {
    public static Recipe of(Map<String, String> columns, Optional<byte[]> erased) {
        return new Recipe(new TreeMap<>(columns), erased.map(Erasures::parse).orElse(Erasures.NONE));
    }

    /** Dumps do not wait for settings. While those are missing or broken, columns are guessed. */
    public static Recipe current(ObjectStore bucket, String event) {
        return current(bucket, Uploads.list(bucket, event));
    }

    public static Recipe current(ObjectStore bucket, Uploads uploads) {
        return of(
                uploads.soundSettings(bucket).map(Settings::columns).orElse(Map.of()),
                uploads.read(bucket, Companion.ERASED));
    }
}
