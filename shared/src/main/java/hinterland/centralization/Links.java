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
    /** The interactions that crossed a border. */
    record Received(long byHub, long byAll) {
        double share() {
            return byAll == 0 ? 0 : (double) byHub / byAll;
        }
    }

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

    Received received(short[] region, int regions, int hub) {
        long counts = countSingle(region, hub) + countSeveral(region, regions, hub);
        return new Received(counts >>> 32, (int) counts);
    }

    private long countSingle(short[] region, int hub) {
        long counts = 0;
        for (long link : single) {
            counts += count(region[(int) (link >>> 32)], region[(int) link], hub);
        }
        return counts;
    }

    private long countSeveral(short[] region, int regions, int hub) {
        long counts = 0;
        int[] lastTweet = new int[regions];
        for (int k = 0; k < several.length; k++) {
            int target = region[(int) several[k]];
            counts += differ(lastTweet[target], tweet[k]) * count(region[(int) (several[k] >>> 32)], target, hub);
            lastTweet[target] = tweet[k];
        }
        return counts;
    }

    /** 1 if the link crosses a border, and 1 in the upper half too if it ends in the hub. */
    private static long count(int source, int target, int hub) {
        int crosses = differ(source, target);
        return crosses | (long) (crosses & ~differ(target, hub)) << 32;
    }

    /** 1 or 0, for numbers that are not negative. */
    private static int differ(int a, int b) {
        return -(a ^ b) >>> 31;
    }
}
