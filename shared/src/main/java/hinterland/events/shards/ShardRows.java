package hinterland.events.shards;

import hinterland.base.columnar.EncodedRows;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongList;
import java.util.List;
import java.util.stream.LongStream;

/** Some rows of a block, encoded, with what a shard's report says of them. */
record ShardRows(
        EncodedRows encoded,
        int count,
        long characters,
        boolean handlesWithoutIds,
        boolean unsoundIds,
        LongList blueskyKeys) {
    static ShardRows of(List<Observation> rows) {
        return new ShardRows(
                ShardColumns.ALL.encode(rows),
                rows.size(),
                rows.stream().mapToLong(row -> row.tweet().text().length()).sum(),
                rows.stream().anyMatch(Observation::namesByHandleOnly),
                rows.stream().anyMatch(row -> !row.soundId()),
                LongArrayList.toList(rows.stream()
                        .filter(row -> row.tweet().id().startsWith("at://"))
                        .flatMapToLong(row ->
                                LongStream.of(row.sighting().key(), row.author().account()))));
    }
}
