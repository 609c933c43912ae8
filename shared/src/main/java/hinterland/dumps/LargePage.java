package hinterland.dumps;

import com.fasterxml.jackson.core.JsonParser;
import hinterland.base.BadInput;
import hinterland.sheets.Limits;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;

/**
 * An object too large to be one record. It is parsed as it streams by, and refused unless it keeps yielding records.
 */
final class LargePage extends InputStream {
    /** An API v2 page lists its authors after its tweets, so it must be held whole. The API's own are a few MB. */
    private static final int JOINED_BYTES = 64 << 20;

    private final Origin origin;
    private final long line;
    private final Window window;
    private final Document document;
    private long held;

    LargePage(Origin origin, long line, Window window, Conveyor<?> conveyor) {
        this.origin = origin;
        this.line = line;
        this.window = window;
        this.document = new Document(origin, line, new Trees(List.of()), job -> conveyor.add(job, handOver()));
    }

    private long handOver() {
        long size = held;
        held = 0;
        return size;
    }

    /** Reads to the end of the page, or to where it breaks. */
    Extent parse() throws IOException {
        try (JsonParser parser = Trees.JSON.createParser(this)) {
            boolean sound = document.read(parser);
            int lines = parser.currentLocation().getLineNr() - 1;
            int unread = Math.max(parser.releaseBuffered(OutputStream.nullOutputStream()), 0);
            return new Extent(window.position - unread, lines, sound);
        }
    }

    @Override
    public int read() throws IOException {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
        if (held > Limits.RECORD_BYTES && !document.joining()) {
            throw Limits.recordTooLarge(origin.file(), line);
        } else if (held > JOINED_BYTES) {
            throw new BadInput(origin.file() + ", line " + line + ": one API v2 page is larger than the limit of "
                    + (JOINED_BYTES >> 20) + " MB. Save the pages one on each line, as the API returned them.");
        } else if (!window.ready()) {
            return -1;
        }
        int count = Math.min(length, window.limit - window.position);
        System.arraycopy(window.bytes, window.position, into, offset, count);
        window.position += count;
        held += count;
        return count;
    }
}
