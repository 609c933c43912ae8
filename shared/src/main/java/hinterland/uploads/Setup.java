package hinterland.uploads;

import static java.util.stream.Collectors.joining;

import hinterland.base.BadInput;
import hinterland.census.SuppliedAccount;
import hinterland.places.Gazetteer;
import hinterland.places.Region;
import hinterland.settings.Settings;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * An event's settings, regions and supplied accounts, checked against each other.
 *
 * @param hubs the indices of the regions to test for centralization
 */
public record Setup(Settings settings, Gazetteer gazetteer, List<Integer> hubs, List<SuppliedAccount> supplied) {
    /** A companion's content, under the name by which its owner knows it. */
    public record Named(String name, byte[] content) {}

    /** Throws {@link BadInput} if they do not make sense together. */
    public static Setup of(Settings settings, Optional<Named> regions, Optional<Named> accounts) {
        if (settings.country() == null) {
            throw new BadInput("event.json names no country. Add its two-letter code, as in {\"country\": \"CL\"}.");
        }
        Gazetteer gazetteer = regions.isEmpty()
                ? Gazetteer.of(settings.country())
                : Gazetteer.of(
                        settings.country(),
                        regions.get().name(),
                        new ByteArrayInputStream(regions.get().content()));
        try {
            return new Setup(
                    settings,
                    gazetteer,
                    hubs(settings.hub(), gazetteer),
                    accounts.isEmpty()
                            ? List.of()
                            : SuppliedAccount.read(
                                    accounts.get().name(),
                                    new ByteArrayInputStream(accounts.get().content()),
                                    gazetteer));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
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
