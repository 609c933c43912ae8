package hinterland.exports;

import static java.nio.charset.StandardCharsets.UTF_8;

import hinterland.base.Json;

/** Writes documents one to a line. */
public final class JsonLines {
    private JsonLines() {}

    public static String line(Object document) {
        return new String(Json.bytes(document), UTF_8) + "\n";
    }
}
