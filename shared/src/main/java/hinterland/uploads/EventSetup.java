package hinterland.uploads;

import static java.util.stream.Collectors.joining;

import hinterland.base.BadInput;
import hinterland.places.Gazetteer;
import hinterland.places.Region;
import hinterland.settings.Settings;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * An event's settings and regions, checked against each other.
 *
 * @param hubs the indices of the regions to test for centralization
 */
public record EventSetup(Settings settings, Gazetteer gazetteer, List<Integer> hubs) {

    /** Throws {@link BadInput} if they do not make sense together. */
    public static EventSetup of(Settings settings, Optional<NamedFile> regions) {
        if (settings.country() == null) {
            throw new BadInput("event.json names no country. Add its two-letter code, as in {\"country\": \"CL\"}.");
        }
        Gazetteer gazetteer = regions.isEmpty()
                ? Gazetteer.of(settings.country(), settings.subdivision())
                : Gazetteer.of(
                        settings.country(),
                        settings.subdivision(),
                        regions.get().name(),
                        regions.get().open());
        return new EventSetup(settings, gazetteer, hubs(settings.hub(), gazetteer));
    }

    public List<Region> regions() {
        return gazetteer.regions();
    }

    private static List<Integer> hubs(@Nullable String named, Gazetteer gazetteer) {
        if (named == null) {
            return gazetteer.hubs();
        }
        List<Region> regions = gazetteer.regions();
        int hub = gazetteer.supplied(named).region();
        if (hub < 0) {
            throw new BadInput("The setting \"hub\" must be one of "
                    + regions.stream().map(Region::code).collect(joining(", ")) + ", not \"" + named + "\".");
        }
        return List.of(hub);
    }
}
