package hinterland.census;

import hinterland.places.Gazetteer;
import hinterland.places.Level;
import hinterland.places.Location;
import hinterland.places.ProfilePrivacy;
import it.unimi.dsi.fastutil.longs.Long2IntMap;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Places accounts by what was supplied, then by profile, then by geotag. */
final class Placing {
    static final int NOWHERE = Census.NOWHERE;
    static final int ABROAD = Census.ABROAD;

    private static final int NONE = Observations.NONE;
    private static final int CONFLICT = -3;
    private static final int UNRESOLVED_SHOWN = 40;

    /** A region's index, {@link #NOWHERE} or {@link #ABROAD}, for each account. */
    final int[] region;

    /** The ordinal of each placed account's {@link Basis}. */
    final byte[] basis;

    /** The lines of the supplied rows that name no account of the event. */
    final LongArrayList strangers = new LongArrayList();

    /** Those of the rows whose location is no place in the regions or abroad. */
    final LongArrayList placeless = new LongArrayList();

    private final Observations seen;
    private final Distinct distinct;
    private final int[] location;
    private final Location[] resolved;

    Placing(Observations seen, Distinct distinct, Gazetteer gazetteer, List<SuppliedAccount> supplied) {
        this.seen = seen;
        this.distinct = distinct;
        region = new int[seen.accounts.size()];
        basis = new byte[region.length];
        Arrays.fill(region, NOWHERE);
        markLatest(i -> seen.has(i, Sighting.HAS_HANDLE), Census.HANDLE);
        markLatest(i -> seen.has(i, Sighting.HAS_NAME), Census.NAME);
        markLatest(i -> seen.has(i, Sighting.HAS_BIO), Census.BIO);
        location = markLatest(i -> seen.location[i] != NONE, Census.LOCATION);
        Arrays.setAll(location, account -> location[account] == NONE ? NONE : seen.location[location[account]]);
        resolved = seen.locations.parallelStream().map(gazetteer::locate).toArray(Location[]::new);
        placeSupplied(supplied);
        int[] tagged = geotags();
        for (int account = 0; account < region.length; account++) {
            if (location[account] != NONE) {
                place(account, code(resolved[location[account]]), Basis.PROFILE);
            }
            // One who names the country and tags only other ones is travelling.
            if (tagged[account] != CONFLICT && !(tagged[account] == ABROAD && level(account) != null)) {
                place(account, tagged[account], Basis.GEOTAG);
            }
        }
    }

    static int code(Location location) {
        return location.level() == Level.ABROAD ? ABROAD : location.region();
    }

    private void place(int account, int where, Basis how) {
        if (region[account] == NOWHERE) {
            region[account] = where;
            basis[account] = (byte) how.ordinal();
        }
    }

    /** Finds each account's latest observation that has a field, and gives it the role for that field. */
    private int[] markLatest(IntPredicate hasField, int role) {
        int[] latest = new int[seen.accounts.size()];
        Arrays.fill(latest, NONE);
        for (int i = distinct.live.nextSetBit(0); i >= 0; i = distinct.live.nextSetBit(i + 1)) {
            int account = seen.author[i];
            if (hasField.test(i) && (latest[account] == NONE || newer(i, latest[account]))) {
                latest[account] = i;
            }
        }
        Arrays.stream(latest).filter(i -> i != NONE).forEach(i -> distinct.roles[i] |= (byte) role);
        return latest;
    }

    /** A handle copied from a retweet's text is in whatever case the retweeter typed, so a real profile beats it. */
    private boolean newer(int observation, int other) {
        boolean real = !seen.has(observation, Sighting.RECONSTRUCTED);
        return real == seen.has(other, Sighting.RECONSTRUCTED) ? real : seen.order[observation] > seen.order[other];
    }

    private void placeSupplied(List<SuppliedAccount> supplied) {
        LongSet handles = new LongOpenHashSet();
        supplied.stream().filter(row -> row.handle() != null).forEach(row -> handles.add(row.handleKey()));
        Long2IntMap owners = seen.accounts.owners(handles);
        for (SuppliedAccount row : supplied) {
            int account = row.id() == null ? NONE : seen.accounts.withId(row.id());
            if (account < 0 && row.handle() != null) {
                account = owners.getOrDefault(row.handleKey(), NONE);
            }
            if (account >= 0 && code(row.location()) != NOWHERE) {
                place(account, code(row.location()), Basis.SUPPLIED);
            } else {
                (account < 0 ? strangers : placeless).add(row.line());
            }
        }
    }

    private int[] geotags() {
        int[] tagged = new int[region.length];
        Arrays.fill(tagged, NOWHERE);
        distinct.live.stream().filter(i -> seen.geotag[i] != NOWHERE).forEach(i -> {
            int before = tagged[seen.author[i]];
            tagged[seen.author[i]] = before == NOWHERE || before == seen.geotag[i] ? seen.geotag[i] : CONFLICT;
        });
        return tagged;
    }

    boolean hasLocation(int account) {
        return location[account] != NONE;
    }

    /** The level to which the account's profile resolves. */
    @Nullable
    Level level(int account) {
        return hasLocation(account) ? resolved[location[account]].level() : null;
    }

    /** The commonest profile locations that placed nobody, to be added as aliases. */
    List<Overview.Unresolved> unresolved() {
        int[] users = new int[resolved.length];
        for (int account = 0; account < region.length; account++) {
            if (region[account] == NOWHERE && hasLocation(account) && level(account) == null) {
                users[location[account]]++;
            }
        }
        Map<String, Integer> byText = new HashMap<>();
        IntStream.range(0, users.length)
                .filter(text -> users[text] > 0)
                .forEach(text -> byText.merge(
                        seen.locations.get(text).strip().toLowerCase(Locale.ROOT), users[text], Integer::sum));
        return byText.entrySet().stream()
                .sorted(Map.Entry.<String, Integer>comparingByValue().reversed().thenComparing(Map.Entry::getKey))
                .filter(entry -> ProfilePrivacy.quotable(entry.getKey()))
                .limit(UNRESOLVED_SHOWN)
                .map(entry -> new Overview.Unresolved(entry.getKey(), entry.getValue()))
                .toList();
    }
}
