package hinterland.uploads;

import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toSet;

import hinterland.base.FormatVersion;
import hinterland.base.Json;
import hinterland.store.ObjectStore;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * Where one version of a dump is kept under one recipe. The same inputs give the same bytes, so a late or repeated
 * writer does no harm.
 */
public record Shard(String path) {
    private static final String BLOCKS = ".blocks";
    private static final String RECEIPT = ".json";

    public static Shard of(String event, ObjectStore.Entry dump, Recipe recipe) {
        return new Shard(folder(event) + Digest.of(List.of(dump.key(), dump.etag())) + "/"
                + Digest.of(List.of(FormatVersion.VERSION, recipe)));
    }

    public static String folder(String event) {
        return "shards/" + event + "/";
    }

    /** The shard to which an object of the folder belongs. */
    public static Shard owning(String key) {
        return new Shard(key.substring(0, key.lastIndexOf('.')));
    }

    /** The shards of which both objects are among those listed. */
    public static Set<Shard> whole(List<ObjectStore.Entry> listed) {
        Set<String> keys = listed.stream().map(ObjectStore.Entry::key).collect(toSet());
        return listed.stream()
                .map(entry -> owning(entry.key()))
                .filter(shard -> keys.contains(shard.blocks()) && keys.contains(shard.receipt()))
                .collect(toCollection(LinkedHashSet::new));
    }

    public String blocks() {
        return path + BLOCKS;
    }

    public String receipt() {
        return path + RECEIPT;
    }

    public Receipt read(ObjectStore work) {
        return Json.readStored(work.read(receipt()), Receipt.class);
    }

    /** The folder of all the shards of the same version of the dump. */
    public String siblings() {
        return path.substring(0, path.lastIndexOf('/') + 1);
    }
}
