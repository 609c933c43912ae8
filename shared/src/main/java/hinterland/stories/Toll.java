package hinterland.stories;

import static java.util.Comparator.comparingLong;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import hinterland.text.Tokenizer;
import hinterland.text.WordKeys;
import hinterland.text.WordSet;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * An event's count of the dead. No timeline of a disaster can go without it, yet nothing in the event's own words says
 * so: it comes late, in few tweets, and among other news. It also changes, and only where it settled is worth printing.
 *
 * @param isNews whether the event has one
 * @param settled the key of the newest count that several authors gave in the end, or {@link #NO_COUNT}
 */
record Toll(boolean isNews, int settled) {

    private static final WordSet AFTER_COUNT = WordSet.read("deaths.txt");
    private static final WordSet BEFORE_COUNT = WordSet.read("tolls.txt");
    private static final WordSet COUNTS = WordSet.read("counts.txt");
    /** "Four more dead" is no total. */
    private static final IntSet FURTHER = new IntOpenHashSet(WordKeys.of(Tokenizer.of("more más mais")));

    private static final int NO_COUNT = -1;

    /** So many words may part the two, as in "two people are confirmed dead". */
    private static final int REACH = 4;

    /** With fewer texts than these that give one, the deaths are another event's or a figure of speech. */
    private static final int FEWEST_TEXTS = 6;

    private static final double LEAST_SHARE = 0.003;

    /** The share of those texts, the latest, that show where it settled. */
    private static final double LATE_SHARE = 0.25;

    private static final int FEWEST_AUTHORS = 2;
    /** As a share of the authors of the commonest late count. */
    private static final double LEAST_SUPPORT = 0.25;

    /** Made on first use, which most events never reach. Large counts are round, and those near 2000 are years. */
    private static final class Numerals {
        static final IntSet KEYS = IntOpenHashSet.toSet(IntStream.concat(
                        IntStream.range(1, 10_000).filter(number -> number < 1900 || number > 2100 || number == 2000),
                        IntStream.range(100, 5000).map(hundreds -> 100 * hundreds))
                .map(number -> WordKeys.of(Tokenizer.of(String.valueOf(number)))[0]));
    }

    /** Takes the texts that are on the event's topic. */
    static Toll learn(List<SampledText> texts) {
        List<SampledText> giving = texts.stream()
                .filter(text -> count(text) != NO_COUNT)
                .sorted(comparingLong(text -> -text.created()))
                .toList();
        if (giving.size() < Math.max(FEWEST_TEXTS, LEAST_SHARE * texts.size())) {
            return new Toll(false, NO_COUNT);
        }
        long late = giving.get(Math.max(FEWEST_TEXTS, (int) (LATE_SHARE * giving.size())) - 1)
                .created();
        Map<Integer, Set<Long>> authors = giving.stream()
                .filter(text -> text.created() >= late)
                .collect(groupingBy(Toll::count, mapping(SampledText::account, toSet())));
        Map<Integer, Long> firstGiven = giving.stream().collect(toMap(Toll::count, SampledText::created, Math::min));
        int most = authors.values().stream().mapToInt(Set::size).max().orElseThrow();
        // A toll rises while old reports are still passed on, so the newest count is better than the commonest.
        return new Toll(
                true,
                authors.entrySet().stream()
                        .filter(count -> count.getValue().size() >= Math.max(FEWEST_AUTHORS, LEAST_SUPPORT * most))
                        .max(comparingLong((Map.Entry<Integer, Set<Long>> count) ->
                                        firstGiven.getOrDefault(count.getKey(), 0L))
                                .thenComparingInt(count -> count.getValue().size())
                                .thenComparingInt(Map.Entry::getKey))
                        .map(Map.Entry::getKey)
                        .orElse(NO_COUNT));
    }

    /** The key term for the toll in a text's {@link WordKeys}, or 0. A count that stands far from its word is a
     * toll too, though too doubtful to be the settled one. */
    int keyTerm(int[] keys) {
        if (!isNews || count(keys, keys.length) == NO_COUNT) {
            return 0;
        }
        return settled != NO_COUNT && count(keys, REACH) == settled ? StoryMatch.SETTLED_TOLL : StoryMatch.OTHER_TOLL;
    }

    private static int count(SampledText text) {
        return count(text.keys(), REACH);
    }

    /** The key of the count of the first word of death that has one. Its usual side comes first: "2 are dead, 3 hurt". */
    private static int count(int[] keys, int reach) {
        int count = NO_COUNT;
        for (int word = 0; word < keys.length && count == NO_COUNT; word++) {
            if (AFTER_COUNT.contains(keys[word]) || BEFORE_COUNT.contains(keys[word])) {
                int usual = BEFORE_COUNT.contains(keys[word]) ? 1 : -1;
                count = nextCount(keys, word, usual, reach);
                count = count == NO_COUNT ? nextCount(keys, word, -usual, reach) : count;
            }
        }
        return count;
    }

    private static int nextCount(int[] keys, int from, int step, int reach) {
        for (int word = from + step; word >= 0 && word < keys.length && Math.abs(word - from) <= reach; word += step) {
            boolean further = word + 1 < keys.length && FURTHER.contains(keys[word + 1]);
            if (!further && (Numerals.KEYS.contains(keys[word]) || COUNTS.contains(keys[word]))) {
                return keys[word];
            }
        }
        return NO_COUNT;
    }
}
