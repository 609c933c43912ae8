package hinterland.base;

import org.apache.commons.codec.digest.DigestUtils;

/** A short, collision-free name for a value. */
public final class Digest {
    private Digest() {}

    /** The first 128 bits of the SHA-256 of its JSON, in hexadecimal. */
    public static String of(Object value) {
        return DigestUtils.sha256Hex(Json.bytes(value)).substring(0, 32);
    }
}
