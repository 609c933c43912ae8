package hinterland.centralization;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.shorts.ShortArrayList;
import java.util.Arrays;

/**
 * The interactions between known users, as the shuffle test takes them.
 *
 * @param participants the keys of the accounts that appear in them, ascending. An account's number is its place here.
 * @param region of every known user, with the participants first. Shorts keep it in the processor's cache.
 */
public record InteractionNetwork(Interactions interactions, long[] participants, short[] region) {
    /** The others only fill the urn from which participants draw their regions, so their proportions are enough. */
    private static final long MOST_BYSTANDERS = 4_000_000;

    /** Takes edges with those of one tweet together. */
    public static final class Builder {
        private final LongArrayList sources = new LongArrayList();
        private final IntArrayList first = new IntArrayList();
        private final LongArrayList targets = new LongArrayList();
        private final Long2IntOpenHashMap regionOf = new Long2IntOpenHashMap();
        private long lastTweet;

        public void add(long tweet, long source, int sourceRegion, long target, int targetRegion) {
            if (sources.isEmpty() || tweet != lastTweet) {
                sources.add(source);
                first.add(targets.size());
                regionOf.put(source, sourceRegion);
                lastTweet = tweet;
            }
            targets.add(target);
            regionOf.put(target, targetRegion);
        }

        /** Takes how many known users each region has. */
        public InteractionNetwork among(long[] users) {
            long[] participants = regionOf.keySet().toLongArray();
            Arrays.sort(participants);
            long[] bystanders = users.clone();
            var region = new ShortArrayList();
            var number = new Long2IntOpenHashMap(participants.length);
            for (long account : participants) {
                number.put(account, region.size());
                region.add((short) regionOf.get(account));
                bystanders[regionOf.get(account)]--;
            }
            double scale = Math.min(
                    1,
                    (double) MOST_BYSTANDERS
                            / Math.max(1, Arrays.stream(bystanders).sum()));
            for (short home = 0; home < bystanders.length; home++) {
                for (long left = Math.round(bystanders[home] * scale); left > 0; left--) {
                    region.add(home);
                }
            }
            first.add(targets.size());
            return new InteractionNetwork(
                    new Interactions(
                            sources.longStream().mapToInt(number::get).toArray(),
                            first.toIntArray(),
                            targets.longStream().mapToInt(number::get).toArray()),
                    participants,
                    region.toShortArray());
        }
    }

    /** The same without the interactions of one account. */
    InteractionNetwork without(long account) {
        int number = Arrays.binarySearch(participants, account);
        return new InteractionNetwork(interactions.among(other -> other == number ? -1 : other), participants, region);
    }
}
