package hinterland.timelines;

import static java.util.stream.Collectors.toSet;

import it.unimi.dsi.fastutil.longs.LongIterator;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.Locale;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * What recognises a text again, with a word or a tag added or changed. Runs of letters are compared, so any script will do.
 *
 * @param runs of four letters, which fill a long
 */
record TextPrint(LongSet runs, Set<String> numbers) {
    private static final Pattern DRESSING = Pattern.compile("https?://\\S++|[@#][\\p{L}\\p{N}_]++");
    private static final Pattern NUMBER = Pattern.compile("\\d++");
    private static final int RUN = Long.SIZE / Character.SIZE;

    /** Of the runs that either text has, both must have this share. */
    private static final double LEAST_SHARED = 0.65;

    static TextPrint of(String text) {
        String plain = DRESSING.matcher(text).replaceAll(" ").toLowerCase(Locale.ROOT);
        var runs = new LongOpenHashSet(plain.length());
        long run = 0;
        for (int letters = 0, at = 0; at < plain.length(); at++) {
            if (Character.isAlphabetic(plain.charAt(at))) {
                run = run << Character.SIZE | plain.charAt(at);
                if (++letters >= RUN) {
                    runs.add(run);
                }
            }
        }
        return new TextPrint(
                runs, NUMBER.matcher(plain).results().map(MatchResult::group).collect(toSet()));
    }

    /** The same sentence with another figure is other news. */
    boolean matches(TextPrint other) {
        if (Math.min(runs.size(), other.runs.size()) <= LEAST_SHARED * Math.max(runs.size(), other.runs.size())
                || !numbers.equals(other.numbers)) {
            return false;
        }
        int shared = 0;
        for (LongIterator each = runs.iterator(); each.hasNext(); ) {
            shared += other.runs.contains(each.nextLong()) ? 1 : 0;
        }
        return shared > LEAST_SHARED * (runs.size() + other.runs.size() - shared);
    }
}
