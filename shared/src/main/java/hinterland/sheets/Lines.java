package hinterland.sheets;

import static java.nio.charset.StandardCharsets.UTF_8;

import hinterland.unpacking.Limits;
import java.io.BufferedReader;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CodingErrorAction;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.io.input.ProxyInputStream;
import org.jspecify.annotations.Nullable;

/**
 * The lines of a file, with room to look ahead, so that a record can be tried in several ways before it is consumed.
 */
final class Lines {
    /** Stands for bytes that are not UTF-8. No valid input decodes to a lone surrogate. */
    private static final char UNDECODABLE = '\uDC00';

    /** What the reader may have buffered beyond the line that it is on. */
    private static final int READ_AHEAD = 1 << 15;

    private final BufferedReader text;
    private final List<String> ahead = new ArrayList<>();
    private int first;
    private long number = 1;
    private long bytesInLine;
    private byte lastByte;
    private boolean ended;
    private boolean cut;

    Lines(String name, InputStream in) {
        InputStream bounded = new ProxyInputStream(in) {
            @Override
            public int read(byte[] into, int offset, int length) throws IOException {
                int count = super.read(into, offset, length);
                lastByte = count > 0 ? into[offset + count - 1] : lastByte;
                bytesInLine += count;
                if (bytesInLine > Limits.RECORD_BYTES + READ_AHEAD) {
                    throw Limits.recordTooLarge(name, number + ahead.size() - first);
                }
                return count;
            }
        };
        CharsetDecoder utf8 =
                UTF_8.newDecoder().onMalformedInput(CodingErrorAction.REPLACE).replaceWith(String.valueOf(UNDECODABLE));
        this.text = new BufferedReader(new InputStreamReader(bounded, utf8));
    }

    static boolean undecodable(String text) {
        return text.indexOf(UNDECODABLE) >= 0 && text.codePoints().anyMatch(c -> c == UNDECODABLE);
    }

    /** The number of the first line that is not yet consumed. */
    long number() {
        return number;
    }

    /** Whether the packed file ended early, in which case its last, partial line is withheld. Known at the end. */
    boolean cut() {
        return cut;
    }

    /** Whether the last line lacks its line break. Known at the end. */
    boolean unterminated() {
        return !cut && lastByte != '\n' && lastByte != '\r';
    }

    /** The line so many below the current one, or null past the end. */
    @Nullable
    String peek(int below) throws IOException {
        while (!ended && first + below >= ahead.size()) {
            bytesInLine = 0;
            try {
                String line = text.readLine();
                ended = line == null;
                if (line != null) {
                    // Files joined with cat keep their byte-order marks.
                    ahead.add(line.startsWith("\uFEFF") ? line.substring(1) : line);
                }
            } catch (EOFException e) {
                ended = true;
                cut = true;
            }
        }
        return first + below < ahead.size() ? ahead.get(first + below) : null;
    }

    void consume(int count) {
        number += count;
        first += count;
        if (2 * first >= ahead.size()) {
            ahead.subList(0, first).clear();
            first = 0;
        }
    }
}
