package hinterland.search;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import hinterland.base.Hash;
import hinterland.columnar.SqlSession;
import hinterland.shards.ShardColumns;
import hinterland.text.Tokenizer;
import hinterland.text.WordKeys;
import hinterland.text.WordList;
import hinterland.timelines.BadParameter;
import java.text.Normalizer;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Turns what a user typed into a condition on {@code observations}. Every term must be met. */
final class SearchTerms {
    /** A phrase in any of the usual quotation marks, or else a run with no space. */
    private static final Pattern TERM = Pattern.compile("(?U)[\"“”„«]([^\"“”„«»]*)(?:[\"“”»]|$)|[^\\s\"“”„«»]+");

    private static final Pattern HANDLE = Pattern.compile("@(\\w(?:[\\w.@-]*\\w)?)\\p{Punct}*");

    private SearchTerms() {}

    /** Sets a variable of the session for each term. */
    static String condition(String typed, SqlSession sql) {
        List<String> terms = TERM.matcher(Normalizer.normalize(typed, Normalizer.Form.NFC))
                .results()
                .map(found -> requireNonNullElse(found.group(1), found.group()).strip())
                .filter(term -> !term.isEmpty())
                .toList();
        if (terms.isEmpty()) {
            throw new BadParameter("q", "has nothing to search for. Give some words, or a phrase in quotation marks.");
        }
        return IntStream.range(0, terms.size())
                .mapToObj(number -> condition(terms.get(number), "term" + number, sql))
                .collect(joining(" AND "));
    }

    private static String condition(String term, String variable, SqlSession sql) {
        Matcher mention = HANDLE.matcher(term);
        if (mention.matches()) {
            String handle = mention.group(1);
            sql.set(variable, pattern(Stream.of(key(ShardColumns.pointerTo(handle)))));
            return "(regexp_matches(pointers, getvariable('%s')) OR author_handle = %d)"
                    .formatted(variable, Hash.ofHandle(handle));
        }
        WordList words = Tokenizer.of(term);
        // Emoji and links are no words, and a script with no spaces is cut into pairs wherever they fall.
        if (words.isEmpty() || term.chars().anyMatch(c -> Tokenizer.unspaced((char) c))) {
            sql.set(variable, term);
            return "contains(lower(text), lower(getvariable('%s')))".formatted(variable);
        }
        sql.set(variable, pattern(words.stream().map(SearchTerms::wordOrHashtag)));
        return "regexp_matches(words, getvariable('%s'))".formatted(variable);
    }

    private static String wordOrHashtag(String word) {
        return Stream.of(word, "#" + word)
                .map(form -> key(WordKeys.of(Tokenizer.of(form))[0]))
                .collect(joining("|", "(?:", ")"));
    }

    /** Finds consecutive keys, which begin only at whole multiples of their length. */
    private static String pattern(Stream<String> keys) {
        return keys.collect(joining("", "^(?:.{" + WordKeys.CHARACTERS + "})*", ""));
    }

    private static String key(int key) {
        return WordKeys.encode(new int[] {key})
                .chars()
                .mapToObj("\\x%02x"::formatted)
                .collect(joining());
    }
}
