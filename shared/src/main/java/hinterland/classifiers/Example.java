package hinterland.classifiers;

import static java.util.Comparator.comparingLong;

import hinterland.base.Hash;
import hinterland.census.Census;
import hinterland.shards.Shards;
import hinterland.text.Tokenizer;
import hinterland.text.WordList;
import hinterland.tweets.Tweet;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.function.IntPredicate;

/**
 * A known user's tweet, to learn from or to test on.
 *
 * @param author a stable hash of the author
 * @param sampleKey a hash of the tweet, which orders the examples at random whatever the order of the uploads
 * @param inCorpus whether it belongs in its region's document, as those without mentions do
 */
public record Example(WordList words, int region, int author, long sampleKey, boolean inCorpus) {
    private static final int MOST = 20_000;

    public static boolean belongsInCorpus(Tweet tweet) {
        return tweet.repliesTo() == null && tweet.mentions().isEmpty();
    }

    /** A seeded sample of the known users' tweets without retweets or replies, in random order. */
    public static Sample sample(Shards shards, Census census, long seed) {
        var lowest =
                new PriorityQueue<Example>(comparingLong(Example::sampleKey).reversed());
        IntPredicate eligible = i -> census.has(i, Census.CANDIDATE) && census.region()[census.author()[i]] >= 0;
        BitSet authors = census.draw(account -> census.region()[account] >= 0, seed);
        shards.<Optional<Example>>select(
                i -> eligible.test(i) && authors.get(census.author()[i]),
                (i, tweet) -> tweet.repliesTo() != null
                        ? Optional.empty()
                        : Optional.of(new Example(
                                Tokenizer.of(tweet.text()),
                                census.region()[census.author()[i]],
                                census.lot()[census.author()[i]],
                                Hash.of(Hash.of(seed, Hash.of(tweet.id())), Hash.of(tweet.text())),
                                belongsInCorpus(tweet))),
                (example, i) -> {
                    example.ifPresent(lowest::add);
                    if (lowest.size() > MOST + 1) {
                        lowest.remove();
                    }
                });
        return new Sample(
                lowest.stream()
                        .sorted(comparingLong(Example::sampleKey))
                        .limit(MOST)
                        .toList(),
                lowest.size() <= MOST && authors.cardinality() < Census.LARGEST_DRAW);
    }

    /** Examples, and whether they are all that the event has. */
    public record Sample(List<Example> examples, boolean whole) {}
}
