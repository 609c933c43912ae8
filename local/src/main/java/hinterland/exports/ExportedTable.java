package hinterland.exports;

import hinterland.api.Csv;
import hinterland.base.OrderedBatches;
import hinterland.builds.Build;
import hinterland.columnar.ParquetColumns;
import hinterland.columnar.ParquetOutput;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One thing that can be exported, in each of its forms.
 *
 * @param csvColumns as {@link Csv} takes them
 */
record ExportedTable<T>(String csvColumns, ParquetColumns<T> parquetColumns, RowSource<T> rows) {
    private static final int ROWS_IN_BATCH = 256;

    interface RowSource<T> {
        /** Formats a build's rows on every core, and gives the results to the consumer in order. */
        <R> void forEach(Build build, Function<T, R> format, Consumer<R> consumer);
    }

    /** The source of rows that are cheap to make, and so come from one thread. */
    static <T> RowSource<T> streamed(BiConsumer<Build, Consumer<T>> rows) {
        return new RowSource<>() {
            @Override
            public <R> void forEach(Build build, Function<T, R> format, Consumer<R> consumer) {
                try (var batches = new OrderedBatches<T, List<R>>(
                        ROWS_IN_BATCH,
                        batch -> batch.stream().map(format).toList(),
                        batch -> batch.forEach(consumer))) {
                    rows.accept(build, batches::add);
                    batches.finish();
                }
            }
        };
    }

    void writeParquet(Build build, Path file) {
        try (var out = new ParquetOutput<>(file, parquetColumns)) {
            rows.forEach(build, row -> row, out::add);
        }
    }

    static @Nullable Long milliseconds(@Nullable String isoTime) {
        return isoTime == null ? null : Instant.parse(isoTime).toEpochMilli();
    }

    static @Nullable String regionCode(Build build, int region) {
        return region < 0 ? null : build.plan().regions().get(region);
    }
}
