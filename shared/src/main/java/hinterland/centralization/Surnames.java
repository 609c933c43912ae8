package hinterland.centralization;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import hinterland.places.Gazetteer;
import hinterland.places.Level;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** The names of towns that an event's tweets use for people, as a debate's do with a candidate called Carson. */
record Surnames(Set<String> names) {
    private static final Pattern WORD = Pattern.compile("\\p{L}++");
    private static final Pattern CAPITALISED_PAIR = Pattern.compile("\\b(\\p{Lu}\\p{Ll}{2,}+) (?=(\\p{Lu}\\p{Ll}++))");
    private static final int FEWEST_USES = 10;

    /** A town's name is a person's if a quarter of its uses follow one capitalised word that is no part of it. */
    static Surnames in(List<String> texts, Gazetteer gazetteer) {
        Map<List<String>, Long> pairs = texts.parallelStream()
                .flatMap(text -> CAPITALISED_PAIR.matcher(text).results())
                .collect(groupingBy(pair -> List.of(pair.group(1), pair.group(2)), counting()));
        pairs.entrySet()
                .removeIf(pair -> pair.getValue() < FEWEST_USES
                        || !isTownAlone(pair.getKey().get(0), pair.getKey().get(1), gazetteer));
        Set<String> towns = pairs.keySet().stream().map(Surnames::town).collect(toSet());
        Map<String, Long> uses = texts.parallelStream()
                .filter(text -> mayHave(text, towns))
                .flatMap(text -> WORD.matcher(text).results())
                .collect(groupingBy(word -> folded(word.group()), counting()));
        return new Surnames(pairs.entrySet().stream()
                .filter(pair -> 4 * pair.getValue() >= uses.getOrDefault(town(pair.getKey()), 0L))
                .map(pair -> town(pair.getKey()))
                .collect(toSet()));
    }

    private static String town(List<String> pair) {
        return folded(pair.get(1));
    }

    /** The text with a comma for each of them, in its hashtags too. */
    String removedFrom(String text) {
        return mayHave(text, names)
                ? WORD.matcher(text).replaceAll(word -> mayHave(word.group(), names) ? "," : word.group())
                : text;
    }

    private static boolean mayHave(String text, Set<String> names) {
        return names.stream().anyMatch(folded(text)::contains);
    }

    private static boolean isTownAlone(String before, String word, Gazetteer gazetteer) {
        int[] named = gazetteer.regionsNamedIn(word);
        return named.length > 0
                && gazetteer.locate(word).level() != Level.REGION
                && Arrays.equals(named, gazetteer.regionsNamedIn(before + " " + word))
                && gazetteer.locate(before + " " + word).region() < 0;
    }

    private static String folded(String word) {
        return word.toLowerCase(Locale.ROOT);
    }
}
