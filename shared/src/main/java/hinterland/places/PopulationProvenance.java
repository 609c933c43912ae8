package hinterland.places;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where an event's populations come from.
 *
 * @param phrase for a report
 * @param estimated whether some unit has no figure in any source
 */
record PopulationProvenance(String phrase, boolean estimated) {
    private static final int MOST_NAMED = 6;

    /**
     * @param counted the units whose bundled populations are in use
     * @param file the regions file, if it gives populations
     */
    static PopulationProvenance of(PlaceTable home, List<Place> counted, @Nullable String file) {
        List<Place> estimates =
                counted.stream().distinct().filter(home.estimated()::contains).toList();
        List<String> sources = new ArrayList<>();
        if (file != null) {
            sources.add(file);
        }
        counted.stream()
                .filter(unit -> !home.estimated().contains(unit))
                .map(unit -> unit.level == Level.REGION && !home.census().isEmpty()
                        ? home.census()
                        : "GeoNames, scaled to the national total")
                .distinct()
                .forEach(sources::add);
        if (!estimates.isEmpty()) {
            sources.add("estimates from the towns in GeoNames for "
                    + (estimates.size() > MOST_NAMED
                            ? estimates.size() + " units"
                            : estimates.stream().map(unit -> unit.name).collect(joining(", "))));
        }
        return new PopulationProvenance(String.join("; ", sources), !estimates.isEmpty());
    }
}
