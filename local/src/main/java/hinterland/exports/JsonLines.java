package hinterland.exports;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import hinterland.base.Json;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;

/** Writes documents one to a line. */
public final class JsonLines {

    private JsonLines() {}

    /** Emoji stay as they are, so that the lines can be searched as text. */
    static byte[] lines(List<?> documents) {
        var bytes = new ByteArrayOutputStream(700 * documents.size());
        try (JsonGenerator out = Json.MAPPER
                .createGenerator(bytes)
                .setRootValueSeparator(null)
                .enable(JsonWriteFeature.COMBINE_UNICODE_SURROGATES_IN_UTF8.mappedFeature())) {
            for (Object document : documents) {
                out.writeObject(document);
                out.writeRaw('\n');
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    public static String line(Object document) {
        return new String(Json.bytes(document), UTF_8) + "\n";
    }
}
