package hinterland.columnar;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;
import org.apache.parquet.column.ColumnWriter;
import org.apache.parquet.io.api.Binary;
import org.apache.parquet.schema.LogicalTypeAnnotation;
import org.apache.parquet.schema.MessageType;
import org.apache.parquet.schema.PrimitiveType.PrimitiveTypeName;
import org.apache.parquet.schema.Type;
import org.apache.parquet.schema.Types;
import org.jspecify.annotations.Nullable;

/** The columns of a Parquet table, each with the function that takes its value from a row.  */
public final class ParquetColumns<T> {
    /** Writes one row's values for one leaf of the schema, at Dremel's repetition and definition levels. */
    @FunctionalInterface
    interface LeafWriter<T> {
        void write(T row, ColumnWriter out, int repetition, int definition);
    }

    private final List<Type> fields = new ArrayList<>();
    private final List<LeafWriter<T>> leaves = new ArrayList<>();
    private final Set<String> repetitive = new HashSet<>();

    public ParquetColumns<T> bool(String name, Predicate<T> value) {
        return add(
                Types.required(PrimitiveTypeName.BOOLEAN).named(name),
                (row, out, repetition, definition) -> out.write(value.test(row), repetition, definition));
    }

    public ParquetColumns<T> int32(String name, ToIntFunction<T> value) {
        return add(
                Types.required(PrimitiveTypeName.INT32).named(name),
                (row, out, repetition, definition) -> out.write(value.applyAsInt(row), repetition, definition));
    }

    public ParquetColumns<T> int64(String name, ToLongFunction<T> value) {
        return add(
                Types.required(PrimitiveTypeName.INT64).named(name),
                (row, out, repetition, definition) -> out.write(value.applyAsLong(row), repetition, definition));
    }

    public ParquetColumns<T> float32(String name, ToDoubleFunction<T> value) {
        return add(
                Types.required(PrimitiveTypeName.FLOAT).named(name),
                (row, out, repetition, definition) ->
                        out.write((float) value.applyAsDouble(row), repetition, definition));
    }

    public ParquetColumns<T> optionalInt64(String name, Function<T, @Nullable Long> value) {
        return optional(Types.optional(PrimitiveTypeName.INT64).named(name), value, ParquetColumns::writeLong);
    }

    public ParquetColumns<T> optionalFloat64(String name, Function<T, @Nullable Double> value) {
        return optional(
                Types.optional(PrimitiveTypeName.DOUBLE).named(name),
                value,
                (Double number, ColumnWriter out, int repetition, int definition) ->
                        out.write(number.doubleValue(), repetition, definition));
    }

    public ParquetColumns<T> timestamp(String name, Function<T, @Nullable Long> milliseconds) {
        return optional(
                Types.optional(PrimitiveTypeName.INT64)
                        .as(LogicalTypeAnnotation.timestampType(true, LogicalTypeAnnotation.TimeUnit.MILLIS))
                        .named(name),
                milliseconds,
                ParquetColumns::writeLong);
    }

    public ParquetColumns<T> text(String name, Function<T, @Nullable String> value) {
        return optional(
                Types.optional(PrimitiveTypeName.BINARY)
                        .as(LogicalTypeAnnotation.stringType())
                        .named(name),
                value,
                (String text, ColumnWriter out, int repetition, int definition) ->
                        out.write(Binary.fromConstantByteArray(text.getBytes(UTF_8)), repetition, definition));
    }

    /** Text whose values recur, and are stored once each in a dictionary. */
    public ParquetColumns<T> repetitiveText(String name, Function<T, @Nullable String> value) {
        repetitive.add(name);
        return text(name, value);
    }

    public ParquetColumns<T> texts(String name, Function<T, List<String>> values) {
        var element = new ParquetColumns<String>().text("element", text -> text);
        return list(name, element.fields.get(0), element, values);
    }

    public <E> ParquetColumns<T> structs(String name, Function<T, List<E>> values, ParquetColumns<E> struct) {
        return list(
                name,
                Types.requiredGroup()
                        .addFields(struct.fields.toArray(Type[]::new))
                        .named("element"),
                struct,
                values);
    }

    private <E> ParquetColumns<T> list(String name, Type type, ParquetColumns<E> element, Function<T, List<E>> values) {
        fields.add(Types.requiredList().element(type).named(name));
        for (LeafWriter<E> leaf : element.leaves) {
            leaves.add((row, out, repetition, definition) -> {
                List<E> elements = values.apply(row);
                if (elements.isEmpty()) {
                    out.writeNull(repetition, definition);
                }
                for (int k = 0; k < elements.size(); k++) {
                    leaf.write(elements.get(k), out, k == 0 ? repetition : repetition + 1, definition + 1);
                }
            });
        }
        return this;
    }

    private <V> ParquetColumns<T> optional(Type field, Function<T, @Nullable V> value, LeafWriter<V> present) {
        return add(field, (row, out, repetition, definition) -> {
            V cell = value.apply(row);
            if (cell == null) {
                out.writeNull(repetition, definition);
            } else {
                present.write(cell, out, repetition, definition + 1);
            }
        });
    }

    private static void writeLong(Long number, ColumnWriter out, int repetition, int definition) {
        out.write(number.longValue(), repetition, definition);
    }

    private ParquetColumns<T> add(Type field, LeafWriter<T> leaf) {
        fields.add(field);
        leaves.add(leaf);
        return this;
    }

    MessageType schema() {
        return new MessageType("row", fields);
    }

    List<LeafWriter<T>> leaves() {
        return leaves;
    }

    Set<String> repetitive() {
        return repetitive;
    }
}
