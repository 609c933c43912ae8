package hinterland.pipeline;

import hinterland.census.Survey;
import hinterland.settings.Settings;
import hinterland.uploads.Receipt;
import hinterland.uploads.Shard;
import java.util.List;

/**
 * Exactly what a build is made from.
 *
 * @param version of the program that made it
 * @param inputs the fingerprint of its uploads
 * @param regions the codes that its region numbers stand for, whatever a later gazetteer says
 */
public record Plan(
        int format, String version, String inputs, Settings settings, List<String> regions, List<Part> parts) {
    /** One dump. */
    public record Part(String name, Shard shard, Receipt receipt) {}

    /** The dumps that were not refused, in the order in which their observations are numbered. */
    List<Part> accepted() {
        return parts.stream().filter(part -> part.receipt().refusal() == null).toList();
    }

    List<Survey.Source> sources() {
        return accepted().stream().map(part -> part.receipt().source()).toList();
    }
}
