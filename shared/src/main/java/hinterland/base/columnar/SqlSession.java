package hinterland.base.columnar;

import static java.util.stream.Collectors.joining;

import hinterland.base.FormatVersion;
import hinterland.base.Hash;
import hinterland.base.store.Workspace;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Properties;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.LongStream;
import org.duckdb.DuckDBAppender;
import org.duckdb.DuckDBChunkedResult;
import org.duckdb.DuckDBColumnType;
import org.duckdb.DuckDBConnection;
import org.duckdb.DuckDBDriver;
import org.duckdb.DuckDBPreparedStatement;

/**
 * A DuckDB database in memory, which spills into the workspace and leaves nothing there when it closes. Values reach
 * it as variables, which a query reads with {@code getvariable('name')}, and never as SQL.
 */
public final class SqlSession implements AutoCloseable {
    /** Fills a row of a table, column by column. */
    @FunctionalInterface
    public interface RowFiller<T> {
        void fill(T value, DuckDBAppender row) throws SQLException;
    }

    private final Path folder;
    private final SqlEngine engine;
    private final DuckDBConnection connection;

    public SqlSession(Workspace workspace) {
        folder = workspace.newFolder();
        try {
            engine = SqlEngine.acquire(workspace);
            connection = engine.connect();
        } catch (SQLException e) {
            throw explained(e);
        }
    }

    /** Loads DuckDB on another thread. Wait for that before exiting. If it fails, the first session says why. */
    public static CompletableFuture<Void> preload() {
        return CompletableFuture.runAsync(() -> {
                    try {
                        new DuckDBDriver()
                                .connect("jdbc:duckdb:", new Properties())
                                .close();
                    } catch (SQLException e) {
                        throw explained(e);
                    }
                })
                .exceptionally(fault -> null);
    }

    /** For files that are needed no longer than the session. */
    public Path folder() {
        return folder;
    }

    /** Runs statements that return nothing. */
    public void execute(String statements) {
        try (Statement statement = connection.createStatement()) {
            statement.execute(statements);
        } catch (SQLException e) {
            throw explained(e);
        }
    }

    /** Sets a variable to a number, a truth value, a text, or a list of them as texts. */
    public void set(String variable, Object value) {
        try (PreparedStatement statement = connection.prepareStatement("SET VARIABLE " + variable + " = ?")) {
            statement.setObject(
                    1,
                    value instanceof Collection<?> list
                            ? connection.createArrayOf(
                                    "VARCHAR",
                                    list.stream().map(String::valueOf).toArray())
                            : value);
            statement.execute();
        } catch (SQLException e) {
            throw explained(e);
        }
    }

    /** Names Parquet files as one table. */
    public void view(String name, List<Path> files) {
        view(name, "*", files);
    }

    /** The same with other columns, which may use {@code file_index} and {@code file_row_number}. */
    public void view(String name, String columns, List<Path> files) {
        view(name, columns, files, "");
    }

    /** The same for files that may lack some columns of the last, and have nulls there. Each query then opens them all. */
    public void viewByName(String name, String columns, List<Path> files) {
        view(name, columns, files, ", union_by_name = true");
    }

    private void view(String name, String columns, List<Path> files, String options) {
        // DuckDB takes a path for a pattern, in which a bracket makes a sign stand for itself.
        String patterns = files.stream()
                .map(file -> quoted(file.toString().replaceAll("[*?\\[]", "[$0]")))
                .collect(joining(", "));
        execute("CREATE OR REPLACE VIEW %s AS SELECT %s FROM read_parquet([%s], hive_partitioning = false%s)"
                .formatted(name, columns, patterns, options));
    }

    /** Writes a query's result as Parquet, with options of DuckDB's {@code COPY}. */
    public void copy(String query, Path target, String options) {
        execute("COPY (%s) TO %s (FORMAT parquet, KV_METADATA {'hinterland.format': '%d'}, %s)"
                .formatted(query, quoted(target.toString()), FormatVersion.VERSION, options));
    }

    /** A view's files and a copy's target cannot be parameters. */
    private static String quoted(String path) {
        return "'" + path.replace("'", "''") + "'";
    }

    /** Streams a query's rows. The consumer must not use the session. */
    public void forEach(String query, Consumer<SqlRow> consumer) {
        try (var statement = (DuckDBPreparedStatement) connection.prepareStatement(query);
                DuckDBChunkedResult result = statement.query()) {
            List<String> names = LongStream.range(0, result.columnCount())
                    .mapToObj(result::columnName)
                    .toList();
            while (result.nextChunk()) {
                SqlRow.forEach(names, result.chunk(), (row, index) -> consumer.accept(row));
            }
        } catch (SQLException e) {
            throw explained(e);
        }
    }

    public <T> List<T> list(String query, Function<SqlRow, T> mapper) {
        List<T> values = new ArrayList<>();
        forEach(query, row -> values.add(mapper.apply(row)));
        return values;
    }

    /**
     * As {@link #list}, for a costly mapper: it is called from every core, and the values come in no order.
     *
     * @param columns those that the mapper reads, as in "name VARCHAR, people INTEGER"
     */
    public <T> List<T> listOnEveryCore(String query, String columns, Function<SqlRow, T> mapper) {
        List<T> values = Collections.synchronizedList(new ArrayList<>());
        String call = function(
                "list_" + Long.toHexString(Hash.of(columns)),
                columns,
                DuckDBColumnType.BOOLEAN,
                row -> values.add(mapper.apply(row)));
        execute("SELECT count_if(%s) FROM (%s)".formatted(call, query));
        return values;
    }

    /** The first row of a query that always has one. */
    public <T> T one(String query, Function<SqlRow, T> mapper) {
        return list(query, mapper).get(0);
    }

    /** Makes a table of Java's values. Its definition reads like "towns (name VARCHAR, people INTEGER)". */
    public <T> void table(String definition, Collection<T> values, RowFiller<T> filler) {
        execute("CREATE OR REPLACE TABLE " + definition);
        try (DuckDBAppender rows = connection.createAppender(definition.substring(0, definition.indexOf(' ')))) {
            for (T value : values) {
                filler.fill(value, rows.beginRow());
                rows.endRow();
            }
            rows.flush();
        } catch (SQLException e) {
            throw explained(e);
        }
    }

    /**
     * Lets queries call Java, from every core.
     *
     * @param parameters as in "name VARCHAR, people INTEGER"
     * @param type BOOLEAN, INTEGER, BIGINT, FLOAT or VARCHAR, to match what the body returns
     * @return the call that passes it the columns that have its parameters' names
     */
    public String function(String name, String parameters, DuckDBColumnType type, Function<SqlRow, Object> body) {
        List<String[]> declared = Arrays.stream(parameters.strip().split(",\\s*"))
                .map(one -> one.split(" "))
                .toList();
        List<String> names = declared.stream().map(one -> one[0]).toList();
        try {
            engine.define(
                    name,
                    names,
                    declared.stream()
                            .map(one -> DuckDBColumnType.valueOf(one[1]))
                            .toArray(DuckDBColumnType[]::new),
                    type,
                    body);
        } catch (SQLException e) {
            throw explained(e);
        }
        return name + "(" + String.join(", ", names) + ")";
    }

    /** DuckDB tells the kind of an error only in its message. */
    private static RuntimeException explained(SQLException cause) {
        String message = String.valueOf(cause.getMessage());
        return message.contains("Out of Memory Error") && !message.contains("max_temp_directory_size")
                ? Workspace.tooLittleMemory(cause)
                : new UncheckedIOException(new IOException(message, cause));
    }

    @Override
    public void close() {
        try {
            connection.close();
            engine.release();
        } catch (SQLException e) {
            throw explained(e);
        } finally {
            Workspace.discard(folder);
        }
    }
}
