package hinterland.interest;

import it.unimi.dsi.fastutil.HashCommon;
import java.util.concurrent.atomic.AtomicLongArray;
import org.jspecify.annotations.Nullable;

/**
 * Remembers a yes or a no for each of some hashes, and is read from every core without a lock. A slot holds a hash with
 * the verdict as its last bit, so that a look-up touches one line of the processor's cache.
 */
final class Verdicts {
    private final AtomicLongArray slots;
    private int size;

    /** @param capacity a power of two */
    Verdicts(int capacity) {
        slots = new AtomicLongArray(2 * capacity);
    }

    @Nullable
    Boolean get(long hash) {
        long found = slots.get(slot(hash));
        return (found & ~1L) == (hash << 1) ? (found & 1) != 0 : null;
    }

    /** Does nothing once the table is full. */
    synchronized void put(long hash, boolean verdict) {
        if (2 * size < slots.length()) {
            size++;
            slots.set(slot(hash), hash << 1 | (verdict ? 1 : 0));
        }
    }

    private int slot(long hash) {
        int mask = slots.length() - 1;
        int slot = (int) HashCommon.mix(hash) & mask;
        while (slots.get(slot) != 0 && (slots.get(slot) & ~1L) != hash << 1) {
            slot = (slot + 1) & mask;
        }
        return slot;
    }
}
