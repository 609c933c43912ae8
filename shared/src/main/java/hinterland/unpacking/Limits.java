package hinterland.unpacking;

import hinterland.base.BadInput;

/** The bounds on one input file. Past any of them the file is refused. */
public final class Limits {
    public static final int RECORD_BYTES = 16 << 20;
    public static final int JSON_DEPTH = 200;

    /** What one Lambda invocation can unpack and parse in its time. */
    static final long UNPACKED_BYTES = 40_000_000_000L;

    private Limits() {}

    /** Refuses a file by its size as stored, before any of it is read. */
    public static void requireSize(String file, long bytes) {
        if (bytes > UNPACKED_BYTES) {
            throw fileTooLarge(file, UNPACKED_BYTES);
        }
    }

    static BadInput fileTooLarge(String file, long limit) {
        return new BadInput(file + " is larger than the limit of " + limit / 1_000_000_000
                + " GB once unpacked. Split it into several files: an event may have any number.");
    }

    public static BadInput recordTooLarge(String file, long line) {
        return new BadInput(file + ", line " + line + ": one record is larger than the limit of " + (RECORD_BYTES >> 20)
                + " MB. Remove it, or save the file with one record on each line.");
    }

    public static BadInput nestedTooDeep(String file, long line) {
        return new BadInput(file + ", line " + line + ": JSON is nested deeper than the limit of " + JSON_DEPTH
                + " levels. Remove that record.");
    }
}
