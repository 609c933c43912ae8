package hinterland.centralization;

import java.util.Arrays;

/**
 * Interactions, laid out to be counted under a thousand assignments of regions. Chance defeats the processor's guesses,
 * so the loops have no branches. A link has its source in the upper half and its target in the lower.
 *
 * @param single the links of tweets with one target, sorted so that regions are read in order
 * @param several those of the other tweets, whose targets count once for each region
 * @param tweet by link of {@code several}: its tweet's number, from one up
 */
record Links(long[] single, long[] several, int[] tweet) {
    static Links of(Interactions all) {
        Interactions one = all.where(tweet -> all.targets(tweet) == 1);
        long[] single = new long[one.to().length];
        Arrays.setAll(single, k -> (long) one.from()[k] << 32 | one.to()[k]);
        Arrays.sort(single);
        Interactions more = all.where(tweet -> all.targets(tweet) > 1);
        int[] tweet = new int[more.to().length];
        for (int t = 0; t < more.from().length; t++) {
            Arrays.fill(tweet, more.first()[t], more.first()[t + 1], t + 1);
        }
        long[] several = new long[tweet.length];
        Arrays.setAll(several, k -> (long) more.from()[tweet[k] - 1] << 32 | more.to()[k]);
        return new Links(single, several, tweet);
    }

    /** How many interactions each region receives from the others, if each account is in {@code region[account]}. */
    int[] received(short[] region, int regions) {
        int[] received = new int[regions];
        countSingle(region, received);
        countSeveral(region, received);
        return received;
    }

    private void countSingle(short[] region, int[] received) {
        for (long link : single) {
            int target = region[(int) link];
            received[target] += differ(region[(int) (link >>> 32)], target);
        }
    }

    private void countSeveral(short[] region, int[] received) {
        int[] lastTweet = new int[received.length];
        for (int k = 0; k < several.length; k++) {
            int target = region[(int) several[k]];
            received[target] += differ(lastTweet[target], tweet[k]) & differ(region[(int) (several[k] >>> 32)], target);
            lastTweet[target] = tweet[k];
        }
    }

    /** 1 or 0, for numbers that are not negative. */
    private static int differ(int a, int b) {
        return -(a ^ b) >>> 31;
    }
}
