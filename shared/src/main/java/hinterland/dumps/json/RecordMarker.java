package hinterland.dumps.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import hinterland.dumps.nodes.NodeBuilder;
import java.io.IOException;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;

/**
 * The keys that a file's records have, by which reading resumes after damage in the middle of a line. They tell a
 * record from an element of a tweet's own lists, and an embedded tweet is told by the colon before it.
 */
final class RecordMarker {
    static final RecordMarker NONE = new RecordMarker(Set.of());

    private static final int MOST_KEYS = 200;

    /** What follows this in an API v2 page was not collected. */
    private static final byte[] INCLUDES = "\"includes\"".getBytes(UTF_8);

    private final Set<String> known;

    private RecordMarker(Set<String> known) {
        this.known = known;
    }

    /** This marker, having also seen the record in a stretch of bytes. */
    RecordMarker with(byte[] bytes, int from, int to) {
        Set<String> keys = keys(bytes, from, to);
        keys.addAll(known);
        return new RecordMarker(keys);
    }

    /** Where the next record after {@code from} starts, or else {@code to}. */
    int find(byte[] bytes, int from, int to) {
        for (int i = from + 1; !known.isEmpty() && i < to; i++) {
            if (bytes[i] == '"'
                    && Arrays.equals(bytes, i, Math.min(i + INCLUDES.length, to), INCLUDES, 0, INCLUDES.length)) {
                break;
            } else if (bytes[i] == '{' && !embedded(bytes, from, i) && resembles(keys(bytes, i, to))) {
                return i;
            }
        }
        return to;
    }

    private static boolean embedded(byte[] bytes, int from, int brace) {
        int before = brace - 1;
        while (before > from && (bytes[before] & 0xff) <= ' ') {
            before--;
        }
        return bytes[before] == ':' || bytes[before] == '[';
    }

    /** If the first record is the damaged one, only a key or two are known, and a hashtag's "text" could be one. */
    private boolean resembles(Set<String> keys) {
        long shared = keys.stream().filter(known::contains).count();
        return (shared > 1 && 2 * shared > keys.size()) || (shared == known.size() && !keys.contains("indices"));
    }

    /** Those of an object, or of a page's first element, as far as it is sound. */
    private static Set<String> keys(byte[] bytes, int from, int to) {
        Set<String> keys = new HashSet<>();
        try (JsonParser parser = NodeBuilder.JSON.createParser(bytes, from, to - from)) {
            parser.nextToken();
            while (keys.size() < MOST_KEYS && parser.nextToken() == JsonToken.FIELD_NAME) {
                String key = parser.currentName();
                keys.add(key);
                if (parser.nextToken() != JsonToken.START_ARRAY || !JsonDocument.PAGE_KEYS.contains(key)) {
                    parser.skipChildren();
                } else if (parser.nextToken() == JsonToken.START_OBJECT) {
                    keys.clear();
                } else {
                    break;
                }
            }
            return keys;
        } catch (IOException damaged) {
            return keys;
        }
    }
}
