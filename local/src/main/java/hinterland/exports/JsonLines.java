package hinterland.exports;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.databind.ObjectWriter;
import hinterland.base.Json;
import java.io.IOException;
import java.io.UncheckedIOException;

/** Writes documents one to a line. */
public final class JsonLines {
    /** Emoji stay as they are, so that an export can be searched as text. */
    private static final ObjectWriter EXPORT =
            Json.MAPPER.writer().with(JsonWriteFeature.COMBINE_UNICODE_SURROGATES_IN_UTF8);

    private JsonLines() {}

    static byte[] exported(Object row) {
        try {
            return EXPORT.writeValueAsBytes(row);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static String line(Object document) {
        return new String(Json.bytes(document), UTF_8) + "\n";
    }
}
