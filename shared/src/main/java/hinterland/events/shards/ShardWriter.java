package hinterland.events.shards;

import hinterland.base.OrderedExecutor;
import hinterland.base.columnar.ParquetOutput;
import hinterland.base.store.ObjectStore;
import hinterland.base.store.Workspace;
import hinterland.base.tweets.Notice;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectLinkedOpenHashMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import it.unimi.dsi.fastutil.longs.LongLinkedOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Cuts a dump's records into blocks, and stores each as it fills. The same records give the same bytes. */
public final class ShardWriter implements AutoCloseable {
    /** A row's address keeps 20 bits for its place in its block. */
    private static final int ROWS_IN_BLOCK = 1 << 17;

    private static final long CHARACTERS_IN_BLOCK = 48 << 20;

    /** Past this many different faceless rows, a further one is told from the rest by its place in the file. */
    private static final int MOST_FACELESS = 1 << 21;

    private final ObjectStore store;
    private final Shard shard;
    private final Path folder;
    private final List<ShardContent.BlockSize> blocks = new ArrayList<>();
    private final Set<RecordedField> fields = EnumSet.noneOf(RecordedField.class);
    private final Long2ObjectMap<Sighting> embedded = new Long2ObjectLinkedOpenHashMap<>();
    private final Long2IntOpenHashMap faceless = new Long2IntOpenHashMap();

    private final LongSet blueskyKeys = new LongLinkedOpenHashSet();
    private @Nullable ParquetOutput<Observation> block;
    private @Nullable ParquetOutput<Notice> notices;
    private boolean listsKeys = true;
    private int rows;
    private long characters;
    private long facelessRows;
    private boolean handlesWithoutIds;
    private boolean unsoundIds;

    public ShardWriter(ObjectStore store, Shard shard, Workspace workspace) {
        this.store = store;
        this.shard = shard;
        folder = workspace.newFolder();
    }

    /** For other files that are needed no longer than the writer. */
    Path folder() {
        return folder;
    }

    /** A collector knows what its own files hold. */
    void omitBlueskyKeys() {
        listsKeys = false;
    }

    public void add(AnalysedBatch batch) {
        fields.addAll(batch.fields);
        batch.runs.forEach(this::write);
        for (List<Observation> run : inRuns(batch.unnumbered)) {
            write(ShardRows.of(run.stream()
                    .map(row -> row.sighting().faceless() ? numbered(row) : row)
                    .toList()));
        }
        for (Sighting sighting : batch.embedded) {
            int before = embedded.size();
            embedded.merge(sighting.content(), sighting, Sighting::merge);
            characters += embedded.size() > before ? sighting.tweet().text().length() : 0;
        }
        for (Notice notice : batch.notices) {
            if (notices == null) {
                notices = new ParquetOutput<>(folder.resolve("notices"), NoticeColumns.ALL);
            }
            notices.add(notice);
        }
        if (rows + embedded.size() >= ROWS_IN_BLOCK || characters >= CHARACTERS_IN_BLOCK) {
            storeBlock();
        }
    }

    /** Rows of one file with no id and no author are different tweets, however alike they are. */
    private Observation numbered(Observation row) {
        long key = row.sighting().key();
        facelessRows++;
        long before =
                faceless.size() < MOST_FACELESS || faceless.containsKey(key) ? faceless.addTo(key, 1) : facelessRows;
        return before == 0 ? row : Observation.of(row.sighting().repetition(before), row.analysis());
    }

    private void write(ShardRows more) {
        if (more.count() == 0) {
            return;
        }
        if (block == null) {
            block = new ParquetOutput<>(folder.resolve("block"), ShardColumns.ALL);
        }
        block.addAll(more.encoded());
        if (listsKeys) {
            blueskyKeys.addAll(more.blueskyKeys());
        }
        rows += more.count();
        characters += more.characters();
        handlesWithoutIds |= more.handlesWithoutIds();
        unsoundIds |= more.unsoundIds();
    }

    private void storeBlock() {

        try (var workers = new OrderedExecutor<ShardRows>(this::write)) {
            for (List<Sighting> run : inRuns(List.copyOf(embedded.values()))) {
                workers.submit(
                        () -> ShardRows.of(run.stream().map(Observation::of).toList()));
            }
            workers.finish();
        }
        embedded.clear();
        if (!blueskyKeys.isEmpty()) {
            ByteBuffer keys = ByteBuffer.allocate(Long.BYTES * blueskyKeys.size());
            keys.asLongBuffer().put(blueskyKeys.toLongArray());
            store.write(shard.blueskyKeys(blocks.size()), keys.array());
            blueskyKeys.clear();
        }
        if (block != null) {
            block.close();
            store.put(shard.block(blocks.size()), folder.resolve("block"));
            blocks.add(new ShardContent.BlockSize(rows, characters));
        }
        block = null;
        rows = 0;
        characters = 0;
    }

    private static <T> List<List<T>> inRuns(List<T> rows) {
        List<List<T>> runs = new ArrayList<>();
        for (int from = 0; from < rows.size(); from += ParquetOutput.ROWS_IN_RUN) {
            runs.add(rows.subList(from, Math.min(rows.size(), from + ParquetOutput.ROWS_IN_RUN)));
        }
        return runs;
    }

    /** Stores the last block and the notices. Call it only for a dump that was accepted: notices are kept for good. */
    public ShardContent finish() {
        storeBlock();
        boolean hasNotices = notices != null;
        if (notices != null) {
            notices.close();
            notices = null;
            store.put(shard.notices(), folder.resolve("notices"));
        }
        return new ShardContent(blocks, List.copyOf(fields), handlesWithoutIds, unsoundIds, hasNotices);
    }

    @Override
    public void close() {
        try {
            Stream.of(block, notices).filter(Objects::nonNull).forEach(ParquetOutput::close);
        } finally {
            Workspace.discard(folder);
        }
    }
}
