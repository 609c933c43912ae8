package hinterland.exports;

import hinterland.api.Csv;
import hinterland.builds.Build;
import hinterland.columnar.ParquetColumns;
import hinterland.columnar.ParquetOutput;
import java.nio.file.Path;
import java.time.Instant;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One thing that can be exported, in each of its forms.
 *
 * @param csvColumns as {@link Csv#rows} takes them
 * @param rows gives each row of a build to a consumer
 */
record ExportedTable<T>(String csvColumns, ParquetColumns<T> parquetColumns, BiConsumer<Build, Consumer<T>> rows) {
    void writeParquet(Build build, Path file) {
        try (var out = new ParquetOutput<>(file, parquetColumns)) {
            rows.accept(build, out::add);
        }
    }

    static @Nullable Long milliseconds(@Nullable String isoTime) {
        return isoTime == null ? null : Instant.parse(isoTime).toEpochMilli();
    }

    static @Nullable String regionCode(Build build, int region) {
        return region < 0 ? null : build.plan().regions().get(region);
    }
}
