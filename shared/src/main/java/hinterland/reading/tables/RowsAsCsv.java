package hinterland.reading.tables;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import hinterland.base.unpacking.BulkInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Rows restated as the bytes of a CSV file, one by one as they are read. */
final class RowsAsCsv extends BulkInputStream {
    private final Supplier<@Nullable List<String>> rows;
    private final RowNumbers numbers;
    private InputStream line = nullInputStream();
    private boolean ended;

    /** Takes rows of one width from a source that gives null after the last. */
    RowsAsCsv(Supplier<@Nullable List<String>> rows, RowNumbers numbers) {
        this.rows = rows;
        this.numbers = numbers;
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {

        if (line.available() == 0 && !ended) {
            List<String> cells = rows.get();
            ended = cells == null;
            if (cells != null) {
                String row = cells.stream().map(RowsAsCsv::quoted).collect(joining(",", "", "\n"));
                numbers.add(row);
                line = new ByteArrayInputStream(row.getBytes(UTF_8));
            }
        }
        return line.read(into, offset, length);
    }

    private static String quoted(String cell) {
        return cell.isEmpty() ? cell : '"' + cell.replace("\"", "\"\"") + '"';
    }
}
