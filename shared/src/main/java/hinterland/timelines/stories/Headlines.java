package hinterland.timelines.stories;

import static java.util.Comparator.comparingInt;

import com.ibm.icu.text.BreakIterator;
import com.ibm.icu.util.ULocale;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Cuts a tweet into the passages that could head a story. Each is a quotation: it stands in the tweet as it is. */
public final class Headlines {
    /** In characters. A shorter sentence leans on its neighbours, and a longer one is no headline. */
    private static final int SHORTEST = 30;

    private static final int LONGEST = 180;
    private static final Pattern BREAK = Pattern.compile("\\R|(?:https?:|pic\\.twitter|www\\.)\\S*+|\\s[|•]\\s");

    /** As "Dr." or "U.S.", which ends no sentence. */
    private static final Pattern ABBREVIATION = Pattern.compile("\\b\\p{Lu}\\p{Ll}{0,2}\\.$");

    /** Signs, tags that end in a colon or a dash, and runs of them. */
    private static final Pattern OPENING = Pattern.compile(
            "^(?:[^\\p{L}\\p{N}#@\"“«¿¡'‘$£€*(\\[]++|(?:[#@][^\\s:]++|\\p{Lu}{5,}+)\\s*+[:|–—-]\\s|#\\S++\\s++(?=#|\\p{Lu}))++");

    /** Signs and tags. A tag straight after a word may be part of the sentence, as in "at #Bondi", and stays. */
    private static final Pattern ENDING = Pattern.compile(
            "(?:(?=\\s++[#@])(?<=[^\\p{L}\\p{N}\\s]|\\s[#@]\\S{1,40})\\s++[#@]\\S++|\\s[-–—|]\\s?[#@]\\S++|\\sv[ií]a\\s@\\S++|[^\\p{L}\\p{N}\\p{M}#@.…!?。！？\"”»'’)\\]*%]|\\uFE0F)++$");

    private Headlines() {}

    /** Its sentences of a fitting length, with no link. If it has none, its longest, which may be cut. */
    public static List<String> in(String tweet) {
        List<String> sentences = new ArrayList<>();
        BreakIterator breaks = BreakIterator.getSentenceInstance(ULocale.ROOT);
        for (String part : BREAK.split(tweet)) {
            breaks.setText(part);
            int start = 0;
            for (int end = breaks.next(); end != BreakIterator.DONE; end = breaks.next()) {
                String sentence = part.substring(start, Math.min(end, start + 4 * LONGEST))
                        .strip();
                if (end == part.length() || !ABBREVIATION.matcher(sentence).find()) {
                    sentences.add(ENDING.matcher(OPENING.matcher(sentence).replaceFirst(""))
                            .replaceFirst(""));
                    start = end;
                }
            }
        }

        List<String> fitting = sentences.stream().filter(Headlines::fits).toList();
        return fitting.isEmpty()
                ? sentences.stream()
                        .max(comparingInt(String::length))
                        .filter(longest -> !longest.isEmpty())
                        .map(Headlines::cut)
                        .stream()
                        .toList()
                : fitting;
    }

    /** Whether it is a whole sentence of a fitting length, which closes what it opens. */
    public static boolean fits(String sentence) {
        return sentence.length() >= SHORTEST
                && sentence.length() <= LONGEST
                && !Character.isLowerCase(sentence.charAt(0))
                && !sentence.endsWith("...")
                && !sentence.endsWith("…")
                && sentence.chars().filter(c -> "\"“”«»()[]*".indexOf(c) >= 0).count() % 2 == 0;
    }

    private static String cut(String sentence) {
        if (sentence.length() <= LONGEST) {
            return sentence;
        }
        BreakIterator words = BreakIterator.getWordInstance(ULocale.ROOT);
        words.setText(sentence);
        return sentence.substring(0, words.preceding(LONGEST)).strip() + "…";
    }
}
