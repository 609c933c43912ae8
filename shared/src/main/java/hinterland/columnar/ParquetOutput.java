package hinterland.columnar;

import com.github.luben.zstd.Zstd;
import hinterland.base.FormatVersion;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.parquet.bytes.BytesInput;
import org.apache.parquet.bytes.HeapByteBufferAllocator;
import org.apache.parquet.column.ColumnWriteStore;
import org.apache.parquet.column.ColumnWriter;
import org.apache.parquet.column.ParquetProperties;
import org.apache.parquet.compression.CompressionCodecFactory;
import org.apache.parquet.hadoop.ColumnChunkPageWriteStore;
import org.apache.parquet.hadoop.ParquetFileWriter;
import org.apache.parquet.hadoop.metadata.CompressionCodecName;
import org.apache.parquet.io.LocalOutputFile;
import org.apache.parquet.schema.MessageType;

/** A Parquet file being written, through parquet-java's column writers, which cost a third of DuckDB's appender. */
public final class ParquetOutput<T> implements AutoCloseable {
    /** DuckDB gives each row group to one thread, so even a file of 100,000 rows should have several. */
    private static final int ROWS_IN_GROUP = 1 << 15;

    private static final int BYTES_IN_GROUP = 32 << 20;

    /** Rows are written a column at a time, in runs that stay in the processor's cache. */
    private static final int ROWS_IN_RUN = 256;

    private final MessageType schema;
    private final List<ParquetColumns.LeafWriter<T>> leaves;
    private final ParquetProperties properties;
    private final ParquetFileWriter file;
    private final List<T> run = new ArrayList<>(ROWS_IN_RUN);
    private RowGroup group;

    public ParquetOutput(Path path, ParquetColumns<T> columns) {
        schema = columns.schema();
        leaves = columns.leaves();
        ParquetProperties.Builder settings = ParquetProperties.builder()
                .withDictionaryEncoding(false)
                .withMinRowCountForPageSizeCheck(ROWS_IN_RUN)
                .withMaxRowCountForPageSizeCheck(ROWS_IN_RUN)
                .estimateRowCountForPageSizeCheck(false)
                .withPageRowCountLimit(ROWS_IN_GROUP)
                .withStatisticsEnabled(false)
                .withSizeStatisticsEnabled(false)
                .withPageWriteChecksumEnabled(false);
        columns.repetitive().forEach(name -> settings.withDictionaryEncoding(name, true));
        properties = settings.build();
        try {
            file = new ParquetFileWriter(
                    new LocalOutputFile(path),
                    schema,
                    ParquetFileWriter.Mode.OVERWRITE,
                    BYTES_IN_GROUP,
                    0,
                    null,
                    properties);
            file.start();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        group = new RowGroup();
    }

    public void add(T row) {
        run.add(row);
        if (run.size() == ROWS_IN_RUN) {
            writeRun();
            if (group.rows >= ROWS_IN_GROUP || group.columns.getBufferedSize() >= BYTES_IN_GROUP) {
                group.flush();
                group = new RowGroup();
            }
        }
    }

    private void writeRun() {
        for (int leaf = 0; leaf < group.writers.length; leaf++) {
            ParquetColumns.LeafWriter<T> values = leaves.get(leaf);
            ColumnWriter column = group.writers[leaf];
            for (int row = 0; row < run.size(); row++) {
                values.write(run.get(row), column, 0, 0);
            }
        }
        run.forEach(row -> group.columns.endRecord());
        group.rows += run.size();
        run.clear();
    }

    @Override
    public void close() {
        writeRun();
        if (group.rows > 0) {
            group.flush();
        }
        try {
            file.end(Map.of("hinterland.format", String.valueOf(FormatVersion.VERSION)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private final class RowGroup {
        final ColumnChunkPageWriteStore pages = new ColumnChunkPageWriteStore(
                new ZstdPages(), schema, HeapByteBufferAllocator.getInstance(), Integer.MAX_VALUE, false);
        final ColumnWriteStore columns = properties.newColumnWriteStore(schema, pages);
        final ColumnWriter[] writers =
                schema.getColumns().stream().map(columns::getColumnWriter).toArray(ColumnWriter[]::new);
        int rows;

        void flush() {
            try {
                file.startBlock(rows);
                columns.flush();
                pages.flushToFileWriter(file);
                file.endBlock();
                columns.close();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    /** The library's own codecs need Hadoop. */
    private static final class ZstdPages implements CompressionCodecFactory.BytesInputCompressor {
        private static final int LEVEL = 1;

        @Override
        public BytesInput compress(BytesInput page) throws IOException {
            var plain = new ByteArrayOutputStream(Math.toIntExact(page.size()));
            page.writeAllTo(plain);
            return BytesInput.from(Zstd.compress(plain.toByteArray(), LEVEL));
        }

        @Override
        public CompressionCodecName getCodecName() {
            return CompressionCodecName.ZSTD;
        }

        @Override
        public void release() {}
    }
}
