package hinterland.reading.tables;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import hinterland.base.BadInput;
import hinterland.base.Json;
import hinterland.base.Problem;
import hinterland.base.unpacking.Limits;
import hinterland.base.unpacking.UnpackedFile;
import hinterland.reading.nodes.NodeBuilder;
import java.io.Closeable;
import java.io.IOException;
import java.io.StringWriter;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/** A JSON list of lists, as pandas writes a table with {@code orient="values"}. Its columns are named by position, from 1. */
final class ValueRows implements Closeable {
    private static final int SAMPLE_ROWS = 200;

    private final String file;
    private final JsonParser parser;
    private final Deque<List<String>> ahead = new ArrayDeque<>();
    private final List<List<String>> sample = new ArrayList<>();
    private int width = -1;

    ValueRows(UnpackedFile file) throws IOException {
        this.file = file.name();
        parser = Json.MAPPER.createParser(file.in()).disable(JsonParser.Feature.AUTO_CLOSE_SOURCE);
        long size = 0;
        for (List<String> row = read(); row != null; row = read()) {
            sample.add(row);
            size += row.stream().mapToLong(String::length).sum() + row.size();
            if (sample.size() == SAMPLE_ROWS || size > Limits.RECORD_BYTES) {
                break;
            }
        }
        ahead.add(IntStream.rangeClosed(1, width).mapToObj(Integer::toString).toList());
        ahead.addAll(sample);
    }

    List<List<String>> sample() {
        return sample;
    }

    /** The positions, then each row, and then null. */
    @Nullable
    List<String> next() {
        return ahead.isEmpty() ? Uncheck.get(this::read) : ahead.remove();
    }

    private @Nullable List<String> read() throws IOException {
        try {
            // Files that were joined have several lists of rows.
            JsonToken token = parser.nextToken();
            while (token == JsonToken.END_ARRAY || isOuterList()) {
                token = parser.nextToken();
            }
            if (token == null) {
                return null;
            }
            List<String> cells = token == JsonToken.START_ARRAY ? cells() : List.of();
            width = width < 0 ? cells.size() : width;
            if (cells.size() != width) {
                throw damaged();
            }
            return cells;
        } catch (JsonProcessingException e) {
            throw damaged();
        }
    }

    private BadInput damaged() {
        return new BadInput(
                Problem.JSON_TABLE_DAMAGED.of(file, parser.currentLocation().getLineNr()));
    }

    private boolean isOuterList() {
        return parser.hasToken(JsonToken.START_ARRAY)
                && parser.getParsingContext().getNestingDepth() == 1;
    }

    private List<String> cells() throws IOException {
        List<String> cells = new ArrayList<>();
        long size = 0;
        for (JsonToken token = parser.nextToken(); token != JsonToken.END_ARRAY; token = parser.nextToken()) {
            String cell = token.isStructStart() ? structure() : parser.getValueAsString("");
            cells.add(cell);
            size += cell.length() + Long.BYTES;
            requireSize(size);
        }
        return cells;
    }

    /** An object or list stays JSON, as it would in a cell of a CSV file. */
    private String structure() throws IOException {
        var text = new StringWriter();
        try (JsonGenerator copy = NodeBuilder.JSON.createGenerator(text)) {
            int depth = parser.getParsingContext().getNestingDepth();
            copy.copyCurrentEvent(parser);
            while (parser.getParsingContext().getNestingDepth() >= depth) {
                parser.nextToken();
                copy.copyCurrentEventExact(parser);
                requireSize(text.getBuffer().length());
            }
        }
        return text.toString();
    }

    private void requireSize(long size) {
        if (size > Limits.RECORD_BYTES) {
            throw Limits.recordTooLarge(file, parser.currentLocation().getLineNr());
        }
    }

    @Override
    public void close() throws IOException {
        parser.close();
    }
}
