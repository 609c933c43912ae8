package hinterland.census;

import hinterland.base.BinaryReader;
import hinterland.base.BinaryWriter;
import hinterland.base.Hash;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.Long2IntMap;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Numbers the accounts that observations name. One that is named by its handle alone is the same as the account with an
 * id that was last seen using that handle, if there is one.
 */
final class Accounts {
    private static final int NONE = -1;

    private final Long2IntOpenHashMap numbers;
    private final LongArrayList keys = new LongArrayList();
    private final BitSet idless = new BitSet();

    /** Each account's latest claim to a handle, or {@link #NONE}. */
    private final IntArrayList latestClaim = new IntArrayList();

    private final IntArrayList claimant = new IntArrayList();
    private final LongArrayList claimedKey = new LongArrayList();
    private final LongArrayList claimedAt = new LongArrayList();

    /** The handles as written, end to end: millions of strings would take five times the room. */
    private final BinaryWriter spellings = new BinaryWriter(1024);

    private final IntArrayList spelledAt = new IntArrayList();

    Accounts(int expected) {
        numbers = new Long2IntOpenHashMap(expected);
        numbers.defaultReturnValue(NONE);
    }

    int number(Sighting.Name name, long order) {
        long key = name.id() == Sighting.Name.ABSENT ? name.handleKey() : name.id();
        int account = numbers.putIfAbsent(key, keys.size());
        if (account == NONE) {
            account = keys.size();
            keys.add(key);
            latestClaim.add(NONE);
            if (name.id() == Sighting.Name.ABSENT) {
                idless.set(account);
            }
        }
        if (name.handle() != null) {
            claim(account, name, order);
        }
        return account;
    }

    private void claim(int account, Sighting.Name name, long order) {
        int latest = latestClaim.getInt(account);
        if (latest != NONE && claimedKey.getLong(latest) == name.handleKey()) {
            claimedAt.set(latest, Math.max(order, claimedAt.getLong(latest)));
            return;
        }
        if (latest == NONE || order > claimedAt.getLong(latest)) {
            latestClaim.set(account, claimant.size());
        }
        claimant.add(account);
        claimedKey.add(name.handleKey());
        claimedAt.add(order);
        spelledAt.add(spellings.size());
        spellings.text(name.handle());
    }

    int size() {
        return keys.size();
    }

    /** A hash that stands for the account whatever the order of the uploads. */
    long key(int account) {
        return keys.getLong(account);
    }

    /** For each account, the number that it goes by once those with only a handle are merged into their owners. */
    int[] merged() {
        LongSet handles = new LongOpenHashSet();
        idless.stream().forEach(account -> handles.add(key(account)));
        Long2IntMap owners = owners(handles);
        int[] merged = new int[size()];
        Arrays.setAll(merged, account -> idless.get(account) ? owners.get(key(account)) : account);
        return merged;
    }

    /** The account behind each of those handle keys that the event has seen. */
    Long2IntMap owners(LongSet handles) {
        var best = new Long2IntOpenHashMap();
        for (int claim = 0; claim < claimant.size() && !handles.isEmpty(); claim++) {
            long handle = claimedKey.getLong(claim);
            if (handles.contains(handle) && (!best.containsKey(handle) || beats(claim, best.get(handle)))) {
                best.put(handle, claim);
            }
        }
        best.long2IntEntrySet().forEach(entry -> entry.setValue(claimant.getInt(entry.getIntValue())));
        return best;
    }

    private boolean beats(int claim, int other) {
        boolean hasId = !idless.get(claimant.getInt(claim));
        boolean otherHasId = !idless.get(claimant.getInt(other));
        return hasId != otherHasId ? hasId : claimedAt.getLong(claim) > claimedAt.getLong(other);
    }

    /** The account with this id, or a negative number. */
    int withId(String id) {
        return numbers.get(Hash.of(id));
    }

    IntFunction<@Nullable String> handles() {
        byte[] all = spellings.toBytes();
        return account -> {
            int claim = latestClaim.getInt(account);
            return claim == NONE ? null : new BinaryReader(all, spelledAt.getInt(claim)).text();
        };
    }
}
