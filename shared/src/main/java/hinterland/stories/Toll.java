package hinterland.stories;

import hinterland.text.Tokenizer;
import hinterland.text.WordKeys;
import hinterland.text.WordSet;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A count of the dead. No timeline of a disaster can go without it, yet nothing in the event's own words says so: it
 * comes late, in few tweets, and among other news.
 */
final class Toll {
    private static final WordSet DEATHS = WordSet.read("deaths.txt");
    private static final WordSet COUNTS = WordSet.read("counts.txt");

    /** A comma or a point splits a larger count, and four digits are more often a year. */
    private static final IntSet NUMERALS = IntOpenHashSet.toSet(
            IntStream.range(1, 1000).map(number -> WordKeys.of(Tokenizer.of(String.valueOf(number)))[0]));

    /** So many words may part the two, as in "two people are confirmed dead". */
    private static final int REACH = 4;

    private static final int FEWEST_TEXTS = 6;
    private static final double LEAST_SHARE = 0.003;

    private Toll() {}

    /** Whether so many of an event's texts on the topic give a toll that it is the event's own. */
    static boolean isNews(List<SampledText> onTopic) {
        long giving = onTopic.stream().filter(text -> isGiven(text.keys())).count();
        return giving >= Math.max(FEWEST_TEXTS, LEAST_SHARE * onTopic.size());
    }

    /** Takes a text's {@link WordKeys}. */
    static boolean isGiven(int[] keys) {
        for (int word = 0; word < keys.length; word++) {
            if (DEATHS.contains(keys[word]) && hasCountNear(keys, word)) {
                return true;
            }
        }
        return false;
    }

    private static boolean hasCountNear(int[] keys, int word) {
        return Arrays.stream(keys, Math.max(0, word - REACH), Math.min(keys.length, word + REACH + 1))
                .anyMatch(key -> NUMERALS.contains(key) || COUNTS.contains(key));
    }
}
