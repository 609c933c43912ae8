package hinterland.shards;

import hinterland.base.FormatVersion;
import java.io.BufferedOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;

/** Appends blocks to a shard: a format version, then each block's length, observations and bytes, then a zero. */
public final class ShardWriter {
    private final DataOutputStream out;

    public ShardWriter(OutputStream stream) throws IOException {
        out = new DataOutputStream(new BufferedOutputStream(stream));
        out.writeInt(FormatVersion.VERSION);
    }

    public void add(Block.Packed block) {
        try {
            out.writeInt(block.bytes().length);
            out.writeInt(block.observations());
            out.write(block.bytes());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public void finish() throws IOException {
        out.writeInt(0);
        out.flush();
    }
}
