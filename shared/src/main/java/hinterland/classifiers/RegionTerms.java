package hinterland.classifiers;

import static java.util.Comparator.comparingDouble;

import hinterland.text.Tokenizer;
import hinterland.text.Vocabulary;
import hinterland.text.WordKeys;
import hinterland.text.WordSet;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Finds the words that set each region apart. It counts authors, so that one account's refrain is not a region's. */
public final class RegionTerms {
    private static final int TERMS = 12;
    private static final int FEWEST_AUTHORS = 3;
    private static final double LEAST_RATIO = 1.5;

    /** χ² with one degree of freedom, at p = 0.001. */
    private static final double SIGNIFICANT = 10.8;

    /** Authors, by a word's key and a region together, and by the key alone. */
    private final Long2IntOpenHashMap inRegion = new Long2IntOpenHashMap();

    private final Int2IntOpenHashMap anywhere = new Int2IntOpenHashMap();
    private final long[] wordsOfRegion;
    private final WordSet functionWords;
    private IntSet wordsOfAuthor = new IntOpenHashSet();
    private long author;

    public RegionTerms(int regions, WordSet functionWords) {
        wordsOfRegion = new long[regions];
        this.functionWords = functionWords;
    }

    /** Adds one tweet's {@link WordKeys}. An author's tweets must come together. */
    public void add(long account, int region, int[] words) {
        if (account != author) {
            author = account;
            wordsOfAuthor = new IntOpenHashSet();
        }
        for (int word : words) {
            if (!functionWords.contains(word) && wordsOfAuthor.add(word)) {
                inRegion.addTo((long) word << 32 | region, 1);
                anywhere.addTo(word, 1);
                wordsOfRegion[region]++;
            }
        }
    }

    /** By region, the words that it most surely uses beyond its share. */
    public List<List<String>> distinctive(Vocabulary vocabulary) {
        record ScoredTerm(String word, double evidence) {}
        double total = Arrays.stream(wordsOfRegion).sum();
        List<List<ScoredTerm>> found = Stream.<List<ScoredTerm>>generate(ArrayList::new)
                .limit(wordsOfRegion.length)
                .toList();
        inRegion.long2IntEntrySet().fastForEach(entry -> {
            int key = (int) (entry.getLongKey() >> 32);
            int region = (int) entry.getLongKey();
            int own = entry.getIntValue();
            int all = anywhere.get(key);
            double share = wordsOfRegion[region] / total;
            // The odds, since a region that writes most of the words can never have much more than its share.
            if (own >= FEWEST_AUTHORS
                    && own * (1 - share) > LEAST_RATIO * (all - own) * share
                    && overused(own, all, share)) {
                vocabulary
                        .word(key)
                        .filter(word -> Tokenizer.maySaySomething(word) && !Character.isDigit(word.charAt(0)))
                        .ifPresent(word -> found.get(region).add(new ScoredTerm(word, logLikelihood(own, all, share))));
            }
        });
        return found.stream()
                .map(terms -> terms.stream()
                        .sorted(comparingDouble((ScoredTerm term) -> -term.evidence())
                                .thenComparing(ScoredTerm::word))
                        .limit(TERMS)
                        .map(ScoredTerm::word)
                        .toList())
                .toList();
    }

    /** Whether {@code own} of {@code all} is more than that share of them, beyond chance. */
    public static boolean overused(double own, double all, double share) {
        return own > all * share && logLikelihood(own, all, share) > SIGNIFICANT;
    }

    /** Dunning's ratio. In a small region, any common word would otherwise pass for a local one. */
    private static double logLikelihood(double own, double all, double share) {
        double rest = all - own;
        return 2
                * (own * Math.log(own / (all * share)) + (rest == 0 ? 0 : rest * Math.log(rest / (all * (1 - share)))));
    }
}
