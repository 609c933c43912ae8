package hinterland.classifiers;

import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingDouble;

import hinterland.base.BinaryReader;
import hinterland.base.BinaryWriter;
import hinterland.census.Census;
import hinterland.shards.Shards;
import hinterland.text.Tokenizer;
import hinterland.text.WordList;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * One TF-IDF document for each region, from Graells-Garrido and Lalmas, HT 2014, section 3. A term's weight is its
 * frequency × ln(regions / regions with the term).
 */
public final class LocationCorpus {
    static final int FEWEST_TWEETS = 5;
    /** χ² with one degree of freedom, at p = 0.0001. */
    private static final double SIGNIFICANT = 15.1;

    /** A term, the number of tweets that have it, and its frequency by region. */
    private record Term(String text, int tweets, SparseVector frequency) {}

    private final int regions;
    private final List<Term> terms;
    /** By the term's {@link WordList#key}. */
    private final Long2IntOpenHashMap numbers = new Long2IntOpenHashMap();

    /** The same for the terms that some region lacks. The others weigh nothing, and are most of any text. */
    private final Long2IntOpenHashMap telling = new Long2IntOpenHashMap();

    /** By the number of regions with a term. */
    private final float[] rarity;

    private final float[] lengths;

    private LocationCorpus(int regions, List<Term> terms) {
        this.regions = regions;
        this.terms = terms;
        numbers.defaultReturnValue(-1);
        telling.defaultReturnValue(-1);
        rarity = new float[regions + 1];
        for (int having = 1; having <= regions; having++) {
            rarity[having] = (float) Math.log((double) regions / having);
        }
        double[] squares = new double[regions];
        for (Term term : terms) {
            SparseVector frequency = term.frequency();
            if (frequency.size() < regions) {
                telling.put(WordList.key(term.text()), numbers.size());
            }
            numbers.put(WordList.key(term.text()), numbers.size());
            for (int k = 0; k < frequency.size(); k++) {
                squares[frequency.indices()[k]] += Math.pow(frequency.values()[k] * rarity[frequency.size()], 2);
            }
        }
        lengths = new float[regions];
        for (int region = 0; region < regions; region++) {
            lengths[region] = (float) Math.sqrt(squares[region]);
        }
    }

    /** From the known users' tweets without retweets, replies or mentions. */
    public static LocationCorpus of(Shards shards, Census census, int regions) {
        var tally = new TermCounter(regions);
        shards.select(
                i -> census.has(i, Census.CANDIDATE) && census.region()[census.author()[i]] >= 0,
                (i, tweet) -> Tokenizer.of(Example.belongsInCorpus(tweet) ? tweet.text() : ""),
                (words, i) -> tally.add(words, census.region()[census.author()[i]]));
        return tally.corpus();
    }

    static LocationCorpus of(List<Example> examples, int regions) {
        var tally = new TermCounter(regions);
        examples.stream().filter(Example::inCorpus).forEach(example -> tally.add(example.words(), example.region()));
        return tally.corpus();
    }

    public int regions() {
        return regions;
    }

    public int terms() {
        return terms.size();
    }

    /** The number of each word that is a term, once for each time that it occurs. */
    public int[] lookUp(WordList words) {
        return lookUp(words, numbers);
    }

    /** As {@link #lookUp}, with only the terms that have weight while nobody's contribution is taken out. */
    public int[] lookUpTelling(WordList words) {
        return lookUp(words, telling);
    }

    private static int[] lookUp(WordList words, Long2IntOpenHashMap among) {
        int[] found = new int[words.size()];
        int size = 0;
        for (int word = 0; word < found.length; word++) {
            found[size] = among.get(words.key(word));
            size += found[size] < 0 ? 0 : 1;
        }
        return Arrays.copyOf(found, size);
    }

    /** The cosine of a text with each document. */
    float[] similarities(WordList words) {
        return similarities(SparseVector.counting(lookUpTelling(words)), Contribution.NONE);
    }

    /** What one user put into a region's document: each term's frequency, and the number of tweets with it. */
    public record Contribution(int region, SparseVector frequency, SparseVector tweets) {
        public static final Contribution NONE =
                new Contribution(-1, SparseVector.of(new float[0]), SparseVector.of(new float[0]));
    }

    /**
     * The cosine of a text with each document, as if the contribution had never been made. A user's text would
     * otherwise resemble their own region merely for being part of it. The documents' lengths, which one user barely
     * moves, stay.
     */
    public float[] similarities(SparseVector counts, Contribution without) {
        float[] cosines = new float[regions];
        double squares = 0;
        for (int k = 0; k < counts.size(); k++) {
            int number = counts.indices()[k];
            Term term = terms.get(number);
            SparseVector frequency = term.frequency();
            float own = without.frequency().at(number);
            if (own > 0 && term.tweets() - without.tweets().at(number) < FEWEST_TWEETS) {
                continue;
            }
            float idf = rarity[frequency.size() - (own > 0 && own == frequency.at(without.region()) ? 1 : 0)];
            float weight = counts.values()[k] * idf;
            squares += weight * weight;
            for (int j = 0; idf > 0 && j < frequency.size(); j++) {
                int region = frequency.indices()[j];
                cosines[region] += weight * idf * (frequency.values()[j] - (region == without.region() ? own : 0));
            }
        }
        double length = Math.sqrt(squares);
        for (int region = 0; region < regions; region++) {
            cosines[region] = cosines[region] == 0 || lengths[region] == 0
                    ? 0
                    : (float) (cosines[region] / length / lengths[region]);
        }
        return cosines;
    }

    /** A region's heaviest terms, among those that it uses beyond its share of all the words by more than chance. */
    public List<String> distinctive(int region, int count) {
        double share =
                terms.stream().mapToDouble(term -> term.frequency().at(region)).sum()
                        / terms.stream().mapToDouble(LocationCorpus::total).sum();
        return terms.stream()
                .filter(term -> term.frequency().size() < regions
                        && overused(term.frequency().at(region), total(term), share))
                .filter(term -> term.text().length() > 2
                        && !Character.isDigit(term.text().charAt(0)))
                .sorted(comparingDouble(term ->
                        -term.frequency().at(region) * rarity[term.frequency().size()]))
                .limit(count)
                .map(Term::text)
                .toList();
    }

    /** Dunning's log-likelihood ratio. In a small region, any common word would otherwise pass for a local one. */
    private static boolean overused(double own, double all, double share) {
        double rest = all - own;
        return own > all * share
                && 2
                                * (own * Math.log(own / (all * share))
                                        + (rest == 0 ? 0 : rest * Math.log(rest / (all * (1 - share)))))
                        > SIGNIFICANT;
    }

    private static double total(Term term) {
        double total = 0;
        for (float frequency : term.frequency().values()) {
            total += frequency;
        }
        return total;
    }

    public void pack(BinaryWriter out) {
        out.number(regions).number(terms.size());
        terms.forEach(term -> term.frequency().pack(out.text(term.text()).number(term.tweets())));
    }

    public static LocationCorpus unpack(BinaryReader in) {
        return new LocationCorpus(
                in.integer(), in.list(term -> new Term(in.text(), in.integer(), SparseVector.unpack(in))));
    }

    private static final class TermCounter {
        /** Most words occur once, so a word's regions are listed until the list is as long as a table of them. */
        private final class RegionCounts {
            final String word;
            int tweets;
            int lastTweet;
            int listed;
            int[] regionsSeen = new int[1];

            RegionCounts(String word) {
                this.word = word;
            }

            void add(int region) {
                if (listed < 0) {
                    regionsSeen[region]++;
                    return;
                }
                if (listed == regionsSeen.length) {
                    regionsSeen = Arrays.copyOf(regionsSeen, 2 * listed);
                }
                regionsSeen[listed++] = region;
                if (listed >= regions) {
                    regionsSeen = table();
                    listed = -1;
                }
            }

            int[] table() {
                if (listed < 0) {
                    return regionsSeen;
                }
                int[] table = new int[regions];
                Arrays.stream(regionsSeen, 0, listed).forEach(region -> table[region]++);
                return table;
            }
        }

        private final int regions;
        private final Long2ObjectOpenHashMap<RegionCounts> byWord = new Long2ObjectOpenHashMap<>();
        private int tweet;

        TermCounter(int regions) {
            this.regions = regions;
        }

        void add(WordList words, int region) {
            tweet++;
            for (int word = 0; word < words.size(); word++) {
                RegionCounts counts = byWord.get(words.key(word));
                if (counts == null) {
                    counts = new RegionCounts(words.get(word));
                    byWord.put(words.key(word), counts);
                }
                counts.tweets += counts.lastTweet == tweet ? 0 : 1;
                counts.lastTweet = tweet;
                counts.add(region);
            }
        }

        LocationCorpus corpus() {
            List<Term> terms = new ArrayList<>();
            byWord.values().forEach(counts -> {
                if (counts.tweets >= FEWEST_TWEETS) {
                    int[] table = counts.table();
                    float[] frequency = new float[regions];
                    for (int region = 0; region < regions; region++) {
                        frequency[region] = table[region];
                    }
                    terms.add(new Term(counts.word, counts.tweets, SparseVector.of(frequency)));
                }
            });
            terms.sort(comparing(Term::text));
            return new LocationCorpus(regions, terms);
        }
    }
}
