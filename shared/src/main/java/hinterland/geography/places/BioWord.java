package hinterland.geography.places;

import static java.nio.charset.StandardCharsets.UTF_8;

import it.unimi.dsi.fastutil.longs.Long2IntMap;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.Locale;
import java.util.stream.LongStream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.Uncheck;

/** What a word in a bio says of a place beside it. The words are in bio-words.txt, and one may be of several kinds. */
enum BioWord {
    IN,
    FROM,
    OF,
    /** Someone is at home there, as in "based". */
    LIVING,
    NOW,
    /** Before a colon, it announces one's place. */
    LABEL,
    /** The place is no longer, or not yet, one's own. */
    PAST,
    /** The place is part of a subject, a club or a school. */
    TOPIC,
    /** Adds nothing to a place, as in "sunny" or "area". */
    MODIFIER,
    /** The same with an "of", as in "the state of". */
    SETTLEMENT,
    /** Someone who is called after their place, as in "Chicago mom". */
    DWELLER,
    /** A paper or an institution that serves a place, or what it does there. */
    BODY,
    OFFICE,
    /** How an organisation speaks of itself. */
    COLLECTIVE,
    LINK,
    /** Begins another phrase, and so ends a name. */
    FUNCTION,
    /** A region's code that by itself more often means something else, as "MD" does. */
    TITLE;

    private static final Long2IntMap KINDS = read();

    /** False beyond either end of the text. */
    boolean isAt(PlaceText words, int word) {
        return word >= 0
                && word < words.size()
                && (KINDS.get(words.extend(PlaceText.NO_LETTERS, word)) >> ordinal() & 1) != 0;
    }

    boolean isAmong(PlaceText words, int from, int to) {
        for (int word = from; word < to; word++) {
            if (isAt(words, word)) {
                return true;
            }
        }
        return false;
    }

    LongStream keys() {
        return KINDS.keySet().longStream().filter(key -> (KINDS.get(key) >> ordinal() & 1) != 0);
    }

    private static Long2IntMap read() {
        Long2IntMap kinds = new Long2IntOpenHashMap();
        String list = Uncheck.get(() -> IOUtils.toString(BioWord.class.getResource("bio-words.txt"), UTF_8));
        int kind = 0;
        for (String word : list.replaceAll(";.*", "").strip().split("\\s+", -1)) {
            if (word.startsWith("[")) {
                String name = word.substring(1, word.length() - 1).toUpperCase(Locale.ROOT);
                kind = 1 << valueOf(name).ordinal();
            } else {
                kinds.mergeInt(new PlaceText(word).key(), kind, (one, other) -> one | other);
            }
        }
        return kinds;
    }
}
