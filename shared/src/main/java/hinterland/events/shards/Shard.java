package hinterland.events.shards;

import hinterland.base.Digest;
import hinterland.base.FormatVersion;
import hinterland.base.store.ObjectStore;
import java.util.List;

/**
 * Where one version of a dump is kept, as one reader read it under one mapping of columns. The same inputs give the
 * same bytes, so a late or repeated writer does no harm.
 */
public record Shard(String path) {
    static final String KEYS = ".keys";

    private static final String ROOT = "shards/";
    private static final String REPORT = "report.json";

    public static Shard of(String event, ObjectStore.Entry dump, ParseOptions options) {
        return new Shard(folder(event, dump) + Digest.of(List.of(FormatVersion.VERSION, options)) + "/");
    }

    public static String folder(String event) {
        return ROOT + event + "/";
    }

    /** The folder of all the shards of one version of a dump. */
    public static String folder(String event, ObjectStore.Entry dump) {
        return folder(event) + Digest.of(List.of(dump.key(), dump.etag())) + "/";
    }

    /** The folder of an event's compliance notices, which outlast the uploads that brought them. */
    public static String noticesFolder(String event) {
        return "notices/" + event + "/";
    }

    /** The shard to which an object belongs. */
    public static Shard owning(String key) {
        return new Shard(key.substring(0, key.lastIndexOf('/') + 1));
    }

    public static boolean isBlock(String key) {
        return key.startsWith(ROOT) && key.endsWith(".parquet");
    }

    public static boolean isReport(String key) {
        return key.endsWith("/" + REPORT);
    }

    /** The {@link #folder(String, ObjectStore.Entry)} in which it lies. */
    public String dumpFolder() {
        return path.substring(0, path.lastIndexOf('/', path.length() - 2) + 1);
    }

    public String block(int number) {
        return path + number + ".parquet";
    }

    /** The keys of a block's Bluesky posts and of their authors, by which a collector knows the deletions that concern it. */
    String blueskyKeys(int block) {
        return path + block + KEYS;
    }

    /** It is written last, and so marks the shard as whole. */
    public String report() {
        return path + REPORT;
    }

    public String notices() {
        String[] parts = path.split("/");
        return noticesFolder(parts[1]) + parts[2] + ".parquet";
    }
}
