package hinterland.geography.centralization;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import hinterland.geography.places.Gazetteer;
import hinterland.geography.places.PlaceMention;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** What the names of places mean in one event, whose tweets can show what no gazetteer knows. */
final class EventToponyms {
    private static final int FEWEST_QUALIFIED = 2;

    private final Set<String> surnames;

    /** The regions of the names that the tweets show to be towns. */
    private final Map<String, Integer> towns = new HashMap<>();

    /**
     * A name such as Ferguson, which is mostly something else, is a town here if different texts write it before that
     * town's region, and no other region is named so often beside it.
     *
     * @param mentions those of each text
     */
    EventToponyms(List<String> texts, List<List<PlaceMention>> mentions, Gazetteer gazetteer) {
        surnames = Surnames.in(texts, mentions, gazetteer);
        Map<String, List<List<PlaceMention>>> uses = new HashMap<>();
        Map<Town, Integer> qualified = new HashMap<>();
        Set<String> seen = new HashSet<>();
        for (int i = 0; i < texts.size(); i++) {
            if (seen.add(texts.get(i))) {
                List<PlaceMention> own = mentions.get(i);
                own.stream()
                        .map(PlaceMention::name)
                        .distinct()
                        .forEach(name -> uses.computeIfAbsent(name, unseen -> new ArrayList<>())
                                .add(own));
                own.stream()
                        .filter(mention -> mention.qualifiedIn() >= 0)
                        .map(mention -> new Town(mention.name(), mention.qualifiedIn()))
                        .distinct()
                        .forEach(town -> qualified.merge(town, 1, Integer::sum));
            }
        }
        qualified.forEach((town, times) -> {
            if (times >= FEWEST_QUALIFIED && leadsBeside(town, uses.getOrDefault(town.name(), List.of()))) {
                towns.put(town.name(), town.region());
            }
        });
    }

    private record Town(String name, int region) {}

    boolean isPlace(PlaceMention mention) {
        return !surnames.contains(mention.name()) && (mention.believed() || towns.containsKey(mention.name()));
    }

    Set<Integer> regions(Stream<PlaceMention> mentions) {
        return mentions.filter(this::isPlace)
                .map(mention -> towns.getOrDefault(mention.name(), mention.region()))
                .filter(region -> region >= 0)
                .collect(toSet());
    }

    private boolean leadsBeside(Town town, List<List<PlaceMention>> texts) {
        Map<Integer, Long> beside = texts.stream()
                .flatMap(mentions -> mentions.stream()
                        .filter(mention -> !surnames.contains(mention.name()))
                        .map(mention -> mention.name().equals(town.name()) ? mention.qualifiedIn() : mention.region())
                        .filter(region -> region >= 0)
                        .distinct())
                .collect(groupingBy(region -> region, counting()));
        long own = beside.getOrDefault(town.region(), 0L);
        return beside.values().stream().filter(count -> count >= own).count() == 1;
    }
}
