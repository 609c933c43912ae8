package hinterland.shards;

import com.github.luben.zstd.Zstd;
import com.github.luben.zstd.ZstdCompressCtx;
import com.github.luben.zstd.ZstdDecompressCtx;
import hinterland.base.BinaryWriter;
import it.unimi.dsi.fastutil.bytes.ByteArrays;
import java.util.Arrays;

/**
 * One thread's tables and buffers for compressing blocks. Reused, they stay in the processor's cache, where fresh ones
 * would be over a quarter of all that a build allocates.
 */
final class Zstandard {
    /** A build reads each block eight times. Few long matches are read twice as fast, for a sixth more bytes. */
    private static final int LEVEL = -3;

    private static final int SHORTEST_MATCH = 7;

    /** Only a freak record needs more, and its buffers are not kept for good. */
    private static final int LARGEST_KEPT = 4 << 20;

    private static final ThreadLocal<Zstandard> OWN = ThreadLocal.withInitial(Zstandard::new);

    private final ZstdCompressCtx packing =
            new ZstdCompressCtx().setLevel(LEVEL).setMinMatch(SHORTEST_MATCH);
    private final ZstdDecompressCtx unpacking = new ZstdDecompressCtx();
    private BinaryWriter plain = new BinaryWriter(0);
    private byte[] packed = {};
    private byte[] unpacked = {};

    private Zstandard() {}

    static Zstandard ofThisThread() {
        return OWN.get();
    }

    /** Where to write what {@link #pack} will compress. */
    BinaryWriter begin() {
        plain = plain.size() > LARGEST_KEPT ? new BinaryWriter(0) : plain.clear();
        return plain;
    }

    byte[] pack() {
        packed = fit(packed, (int) Zstd.compressBound(plain.size()));
        return Arrays.copyOf(
                packed, packing.compressByteArray(packed, 0, packed.length, plain.buffer(), 0, plain.size()));
    }

    /** The block in the first {@code length} bytes of an array. The next call overwrites it. */
    Block unpack(byte[] frame, int length, int first) {
        unpacked = fit(unpacked, (int) Zstd.getFrameContentSize(frame, 0, length));
        return new Block(
                unpacked, unpacking.decompressByteArray(unpacked, 0, unpacked.length, frame, 0, length), first);
    }

    private static byte[] fit(byte[] buffer, int length) {
        return buffer.length > LARGEST_KEPT ? new byte[length] : ByteArrays.grow(buffer, length, 0);
    }
}
