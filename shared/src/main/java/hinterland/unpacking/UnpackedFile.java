package hinterland.unpacking;

import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;

/**
 * One plain file: an upload once unpacked, or an entry of an archive.
 *
 * @param name for messages, as in "all.zip: day1.csv"
 * @param packing what it was packed in, from the inside out
 * @param in throws {@link EOFException} where the packed file was cut short
 */
public record UnpackedFile(String name, List<String> packing, BufferedInputStream in) {

    public boolean archived() {
        return packing.contains(Packing.ZIP.label()) || packing.contains(Packing.TAR.label());
    }

    /** The first bytes, which stay unread. */
    public byte[] head(int length) throws IOException {
        byte[] head = new byte[length];
        int filled = 0;
        in.mark(length);
        try {
            int count;
            while (filled < length && (count = in.read(head, filled, length - filled)) >= 0) {
                filled += count;
            }
        } catch (EOFException cut) {
            // Whoever reads this far meets the cut again.
        }
        in.reset();
        return Arrays.copyOf(head, filled);
    }
}
