package hinterland.pools;

import static java.util.Objects.requireNonNullElse;

import hinterland.census.Census;
import hinterland.classifiers.Classifier;
import hinterland.inference.Placements;
import hinterland.interest.InterestScorer;
import hinterland.shards.Shards;
import hinterland.text.Tokenizer;
import hinterland.text.WordList;
import hinterland.timelines.PoolEntry;
import hinterland.timelines.Query;
import it.unimi.dsi.fastutil.longs.LongArrays;
import java.util.Arrays;
import java.util.stream.IntStream;

/** The tweets that a timeline may show, as columns of numbers. */
public final class Candidates {
    final int size;
    final Census census;
    /** Ascending. */
    final int[] observation;

    final float[] interest;
    final boolean[] reserve;
    final int[] vector;
    final int[] handle;
    final int[] id;
    final int[] text;
    final int[] link;

    private final int[] authorRegion;
    private final int[] contentRegion;

    private Candidates(Census census) {
        this.census = census;
        observation = census.observations(Census.CANDIDATE).toArray();
        size = observation.length;
        interest = new float[size];
        reserve = new boolean[size];
        vector = new int[size];
        handle = new int[size];
        id = new int[size];
        text = new int[size];
        link = new int[size];
        authorRegion = new int[size];
        contentRegion = new int[size];
    }

    /** Reads, labels and scores every candidate in one pass. */
    public static Candidates of(
            Shards shards, Placements placements, Classifier classifier, InterestScorer scorer, Reserves reserves) {
        Census census = placements.census();
        var all = new Candidates(census);
        shards.visit(i -> census.has(i, Census.CANDIDATE), (tweet, i) -> {
            int k = Arrays.binarySearch(all.observation, i);
            WordList words = Tokenizer.of(tweet.text());
            all.authorRegion[k] = placements.region()[census.author()[i]];
            all.contentRegion[k] = classifier.label(words);
            all.interest[k] = (float) scorer.interest(tweet);
            all.reserve[k] = reserves.holds(tweet, words.size(), all.authorRegion[k]);
            all.vector[k] = Fingerprints.vector(tweet, census.bucket()[i], census.retweets()[i]);
            all.handle[k] =
                    PoolEntry.handleKey(requireNonNullElse(tweet.author().handle(), ""));
            all.id[k] = PoolEntry.idKey(tweet.id());
            all.text[k] = Fingerprints.text(tweet, words);
            all.link[k] = Fingerprints.link(tweet);
        });
        return all;
    }

    int author(int candidate) {
        return census.author()[observation[candidate]];
    }

    int bucket(int candidate) {
        return census.bucket()[observation[candidate]];
    }

    /** Negative for the tweets with none. */
    int region(int candidate, Query.Geography geography) {
        return (geography == Query.Geography.AUTHOR ? authorRegion : contentRegion)[candidate];
    }

    /** The candidates, best first and reserves last. The other measure breaks ties, and then a hash of the id. */
    int[] ranking(Query.Rank rank) {
        long[] merit = new long[size];
        long[] lot = new long[size];
        for (int k = 0; k < size; k++) {
            long retweets = census.retweets()[observation[k]];
            long interesting = Float.floatToIntBits(interest[k]); // ordered as the floats are, none being negative
            long score = rank == Query.Rank.RETWEETS ? retweets << 31 | interesting : interesting << 31 | retweets;
            merit[k] = (reserve[k] ? 1L << 62 : 0) - score;
            lot[k] = (long) id[k] << 32 | Integer.toUnsignedLong(text[k] ^ handle[k]);
        }
        int[] ranking = IntStream.range(0, size).toArray();
        LongArrays.radixSortIndirect(ranking, merit, lot, false);
        return ranking;
    }
}
