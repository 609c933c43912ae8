package hinterland.events.shards;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import hinterland.base.Json;
import hinterland.base.store.ObjectStore;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.LongConsumer;
import java.util.stream.Stream;

/** An event's shards, as one listing saw them. */
public final class ShardIndex {
    private final ObjectStore work;
    private final String event;
    private final Map<String, ObjectStore.Entry> listed = new HashMap<>();
    private final Map<String, List<Shard>> byDumpFolder = new HashMap<>();

    /** @param prefix the event's folder of shards, or that of one dump */
    public ShardIndex(ObjectStore work, String event, String prefix) {
        this.work = work;
        this.event = event;
        Stream.of(prefix, Shard.noticesFolder(event))
                .flatMap(folder -> work.list(folder).stream())
                .forEach(entry -> {
                    listed.put(entry.key(), entry);
                    if (Shard.isReport(entry.key())) {
                        Shard shard = Shard.owning(entry.key());
                        byDumpFolder
                                .computeIfAbsent(shard.dumpFolder(), folder -> new ArrayList<>())
                                .add(shard);
                    }
                });
    }

    /** Whether this version of the dump has ever been read to its end. */
    public boolean wasRead(ObjectStore.Entry dump) {
        return byDumpFolder.containsKey(Shard.folder(event, dump));
    }

    /** The newest reader's shard of the dump, among those that are undamaged and suit the options. */
    public Optional<StoredShard> best(String name, ObjectStore.Entry dump, ParseOptions wanted) {
        return byDumpFolder.getOrDefault(Shard.folder(event, dump), List.of()).stream()
                .filter(shard -> intact(shard.report()))
                .map(shard ->
                        new StoredShard(name, shard, Json.readStored(work.read(shard.report()), ParseReport.class)))
                .filter(stored -> stored.report().serves(wanted) && intact(stored))
                .max(Comparator.<StoredShard, Boolean>comparing(
                                stored -> stored.report().read() != null)
                        .thenComparingInt(stored -> stored.report().options().reader()));
    }

    public boolean intact(StoredShard stored) {
        return stored.blockKeys().stream().allMatch(this::intact)
                && (!stored.report().content().notices()
                        || intact(stored.shard().notices()));
    }

    /** Goes through the keys of the Bluesky posts in these dumps and of their authors, a block at a time. */
    public void forEachBlueskyKey(List<ObjectStore.Entry> dumps, LongConsumer consumer) {
        Set<String> folders =
                dumps.stream().map(dump -> Shard.folder(event, dump)).collect(toSet());
        for (String key : listed.keySet()) {
            if (key.endsWith(Shard.KEYS) && folders.contains(Shard.owning(key).dumpFolder()) && intact(key)) {
                for (ByteBuffer keys = ByteBuffer.wrap(work.read(key)); keys.hasRemaining(); ) {
                    consumer.accept(keys.getLong());
                }
            }
        }
    }

    /** The event's files of notices. */
    public List<ObjectStore.Entry> notices() {
        return listed.values().stream()
                .filter(entry -> entry.key().startsWith(Shard.noticesFolder(event)))
                .sorted(comparing(ObjectStore.Entry::key))
                .toList();
    }

    /** Changes whenever one of a shard's blocks does. */
    public List<String> etags(StoredShard stored) {
        return stored.blockKeys().stream()
                .map(key -> requireNonNull(listed.get(key)).etag())
                .toList();
    }

    private boolean intact(String key) {
        ObjectStore.Entry entry = listed.get(key);
        return entry != null && work.intact(entry);
    }
}
