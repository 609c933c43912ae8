package hinterland.timelines;

import static java.util.stream.Collectors.toSet;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Recognises some texts again, with a word or a tag added or changed. Runs of letters are compared, so any script will do. */
final class NearCopies {
    private static final Pattern DRESSING = Pattern.compile("https?://\\S++|[@#][\\p{L}\\p{N}_]++");
    private static final Pattern NO_LETTER = Pattern.compile("[^\\p{L}\\p{M}]++");
    private static final Pattern NUMBER = Pattern.compile("\\d++");
    private static final int RUN = 4;
    /** Of the runs that either text has, both must have this share. */
    private static final double LEAST_SHARED = 0.65;

    private record Parts(Set<String> runs, Set<String> numbers) {
        static Parts of(String text) {
            String plain = DRESSING.matcher(text).replaceAll(" ").toLowerCase(Locale.ROOT);
            String letters = NO_LETTER.matcher(plain).replaceAll("");
            return new Parts(
                    IntStream.rangeClosed(RUN, letters.length())
                            .mapToObj(end -> letters.substring(end - RUN, end))
                            .collect(toSet()),
                    NUMBER.matcher(plain).results().map(MatchResult::group).collect(toSet()));
        }

        /** The same sentence with another figure is other news. */
        boolean matches(Parts other) {
            long shared = runs.stream().filter(other.runs::contains).count();
            return numbers.equals(other.numbers) && shared > LEAST_SHARED * (runs.size() + other.runs.size() - shared);
        }
    }

    private final List<Parts> originals;

    NearCopies(List<String> texts) {
        originals = texts.stream().map(Parts::of).toList();
    }

    boolean isEmpty() {
        return originals.isEmpty();
    }

    boolean include(String text) {
        return originals.stream().anyMatch(Parts.of(text)::matches);
    }
}
