package hinterland.dumps.json;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The bytes that open every record of a file, by which reading resumes after damage in the middle of a line. Only keys
 * that no element of a tweet's own lists starts with can serve, and an embedded tweet is told by the colon before it.
 */
final class RecordMarker {
    static final RecordMarker NONE = new RecordMarker(new byte[0]);

    private static final Pattern OPENING =
            Pattern.compile("\\{ ?\"(created_at|contributors|metadata|_id|tweet|nav_index)\"");
    private static final int LONGEST = 20;

    private final byte[] opening;

    private RecordMarker(byte[] opening) {
        this.opening = opening;
    }

    /** That of the record in a stretch of bytes. */
    static RecordMarker of(byte[] bytes, int from, int to) {
        Matcher opening = OPENING.matcher(new String(bytes, from, Math.min(to - from, LONGEST), ISO_8859_1));
        return opening.lookingAt() ? new RecordMarker(Arrays.copyOfRange(bytes, from, from + opening.end())) : NONE;
    }

    boolean exists() {
        return opening.length > 0;
    }

    /** Where the next record after {@code from} starts, or else {@code to}. */
    int find(byte[] bytes, int from, int to) {
        for (int i = from + 1; exists() && i + opening.length <= to; i++) {
            if (bytes[i] == '{' && Arrays.equals(bytes, i, i + opening.length, opening, 0, opening.length)) {
                int before = i - 1;
                while (before > from && (bytes[before] & 0xff) <= ' ') {
                    before--;
                }
                if (bytes[before] != ':' && bytes[before] != '[') {
                    return i;
                }
            }
        }
        return to;
    }
}
