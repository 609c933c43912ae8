package hinterland.geography.centralization;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import hinterland.geography.places.Gazetteer;
import hinterland.geography.places.Level;
import hinterland.geography.places.PlaceMention;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The names of towns that an event's tweets use for people, as a debate's do with a candidate called Carson. */
final class Surnames {
    private static final Pattern CAPITALISED_PAIR = Pattern.compile("\\b(\\p{Lu}\\p{Ll}{2,}+) (?=(\\p{Lu}\\p{Ll}++))");
    private static final int FEWEST_USES = 10;

    private Surnames() {}

    /**
     * A town's name is a person's if a quarter of its uses follow one capitalised word that is no part of it.
     * Hashtags are not counted, since a slogan drops the first name.
     */
    static Set<String> in(List<String> tweets, List<List<PlaceMention>> mentions, Gazetteer gazetteer) {
        List<String> texts = tweets.stream()
                .map(text -> Scene.HASHTAG.matcher(text).replaceAll(","))
                .toList();

        Map<String, Long> afterOneWord = new HashMap<>();
        texts.parallelStream()
                .flatMap(text -> CAPITALISED_PAIR.matcher(text).results())
                .collect(groupingBy(pair -> List.of(pair.group(1), pair.group(2)), counting()))
                .forEach((pair, times) -> {
                    if (times >= FEWEST_USES) {
                        townAlone(pair.get(0), pair.get(1), gazetteer)
                                .ifPresent(town -> afterOneWord.merge(town, times, Math::max));
                    }
                });
        Map<String, Long> uses = IntStream.range(0, tweets.size())
                .parallel()
                .filter(i -> mentions.get(i).stream().anyMatch(mention -> afterOneWord.containsKey(mention.name())))
                .mapToObj(texts::get)
                .flatMap(text -> gazetteer.mentionsIn(text).stream())
                .collect(groupingBy(PlaceMention::name, counting()));
        afterOneWord.entrySet().removeIf(town -> 4 * town.getValue() < uses.getOrDefault(town.getKey(), 0L));
        return afterOneWord.keySet();
    }

    private static Optional<String> townAlone(String before, String word, Gazetteer gazetteer) {
        String both = before + " " + word;
        return gazetteer.mentionsIn(word).stream()
                .filter(town -> gazetteer.locate(word).level() != Level.REGION
                        && gazetteer.mentionsIn(both).contains(town)
                        && gazetteer.locate(both).region() < 0)
                .map(PlaceMention::name)
                .findAny();
    }
}
