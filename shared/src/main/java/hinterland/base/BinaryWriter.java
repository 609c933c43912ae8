package hinterland.base;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes the compact binary form of models and items. {@link BinaryReader} reads it back. */
public final class BinaryWriter {
    private byte[] bytes;
    private int size;

    public BinaryWriter(int capacity) {
        bytes = new byte[capacity];
    }

    /** A zigzag varint, so that small values of either sign take one byte. */
    public BinaryWriter number(long value) {
        reserve(10);
        long bits = (value << 1) ^ (value >> 63);
        while ((bits & ~0x7fL) != 0) {
            bytes[size++] = (byte) (bits | 0x80);
            bits >>>= 7;
        }
        bytes[size++] = (byte) bits;
        return this;
    }

    /** Four bytes, for hashes and other values that are seldom small. */
    public BinaryWriter bits(int value) {
        reserve(4);
        for (int shift = 0; shift < 32; shift += 8) {
            bytes[size++] = (byte) (value >> shift);
        }
        return this;
    }

    public BinaryWriter real(float value) {
        return bits(Float.floatToIntBits(value));
    }

    public BinaryWriter flag(boolean value) {
        return number(value ? 1 : 0);
    }

    /** Latin-1 where it suffices and UTF-16 otherwise. UTF-8 would lose the lone surrogates that cut tweets end in. */
    public BinaryWriter text(@Nullable String text) {
        if (text == null) {
            return number(0);
        }
        int length = text.length();
        if (isLatin1(text)) {
            number(length + 1L).reserve(length);
            System.arraycopy(text.getBytes(ISO_8859_1), 0, bytes, size, length);
            size += length;
        } else {
            number(-length).reserve(2 * length);
            ByteBuffer.wrap(bytes, size, 2 * length)
                    .order(ByteOrder.LITTLE_ENDIAN)
                    .asCharBuffer()
                    .put(text.toCharArray());
            size += 2 * length;
        }
        return this;
    }

    private static boolean isLatin1(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) > 0xff) {
                return false;
            }
        }
        return true;
    }

    public BinaryWriter texts(List<String> texts) {
        number(texts.size());
        texts.forEach(this::text);
        return this;
    }

    public BinaryWriter numbers(int[] values) {
        number(values.length);
        for (int value : values) {
            number(value);
        }
        return this;
    }

    public BinaryWriter reals(float[] values) {
        number(values.length);
        for (float value : values) {
            real(value);
        }
        return this;
    }

    public BinaryWriter bytes(byte[] values) {
        number(values.length).reserve(values.length);
        System.arraycopy(values, 0, bytes, size, values.length);
        size += values.length;
        return this;
    }

    public byte[] toBytes() {
        return Arrays.copyOf(bytes, size);
    }

    private void reserve(int more) {
        if (size + more > bytes.length) {
            bytes = Arrays.copyOf(bytes, Math.max(size + more, size + size / 2));
        }
    }
}
