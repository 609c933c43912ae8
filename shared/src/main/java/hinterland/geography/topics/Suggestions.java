package hinterland.geography.topics;

import static java.util.Comparator.comparing;

import hinterland.geography.topics.WordUsers.UsedWord;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The words whose use differs most surely between areas, allowing for every word and area tried. The n-th word of the
 * {@link WordUsers} gets a share of the false discoveries in proportion to 1/n, so that a rare word needs more evidence
 * than a main subject. That keeps the rate, as the order does not depend on who is where (Genovese, Roeder and Wasserman,
 * 2006). Names of places are no surprise, and come last.
 */
public final class Suggestions {
    /** A search, and which of the layouts shows the difference. */
    public record Suggestion(String query, int layout) {}

    private record Discovery(UsedWord word, int layout, int area, double logChance) {}

    private final List<Excesses> layouts;
    private final List<Discovery> discoveries;

    /** Takes the regions as they are. */
    public static Suggestions of(WordUsers sample, int regions) {
        return new Suggestions(sample, List.of(IntStream.range(0, regions).toArray()));
    }

    /** Each layout gives every region's area. */
    public Suggestions(WordUsers sample, List<int[]> layouts) {
        this.layouts =
                layouts.stream().map(areas -> new Excesses(sample, areas)).toList();
        List<UsedWord> words = sample.words();
        double meanWeight = IntStream.rangeClosed(1, words.size())
                .mapToDouble(n -> 1.0 / n)
                .average()
                .orElse(1);
        discoveries = BenjaminiHochberg.discoveries(
                        IntStream.range(0, words.size())
                                .boxed()
                                .flatMap(n -> trials(words.get(n), 1.0 / (n + 1) / meanWeight)),
                        Discovery::logChance,
                        (long) words.size()
                                * this.layouts.stream()
                                        .mapToInt(Excesses::areasTested)
                                        .sum())
                .stream()
                .sorted(comparing(found -> found.word().kind() == WordUsers.WordKind.PLACE))
                .toList();
    }

    private Stream<Discovery> trials(UsedWord word, double weight) {
        return IntStream.range(0, layouts.size())
                .boxed()
                .flatMap(layout -> layouts.get(layout)
                        .of(word)
                        .filter(excess -> excess.logChance() < 0)
                        .map(excess ->
                                new Discovery(word, layout, excess.area(), excess.logChance() - Math.log(weight))));
    }

    /** The first few words that each say something new. */
    public List<Suggestion> topics(int most) {
        List<Discovery> chosen = new ArrayList<>();
        for (Discovery found : discoveries) {
            if (chosen.size() < most && chosen.stream().noneMatch(earlier -> repeats(found, earlier))) {
                chosen.add(found);
            }
        }
        return chosen.stream()
                .map(found -> new Suggestion(found.word().query(), found.layout()))
                .toList();
    }

    /** Searches for the first few words that one area uses beyond its share. */
    public List<String> terms(int area, int most) {
        return discoveries.stream()
                .filter(found ->
                        found.area() == area && layouts.get(found.layout()).standsOut(found.word(), area))
                .limit(most)
                .map(found -> found.word().query())
                .toList();
    }

    /** A word adds nothing to an earlier one that the same locals use. */
    private boolean repeats(Discovery later, Discovery earlier) {
        return later.word().isSpeltLike(earlier.word()) || WordUsers.mostlyAmong(locals(later), locals(earlier));
    }

    private int[] locals(Discovery found) {
        return layouts.get(found.layout()).locals(found.word(), found.area());
    }
}
