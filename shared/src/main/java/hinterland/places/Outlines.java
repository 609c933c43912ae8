package hinterland.places;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import hinterland.base.Json;
import hinterland.places.Partition.RegionDefinition;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The shapes of an event's regions, for a map. */
public final class Outlines {
    private Outlines() {}

    /**
     * A FeatureCollection with one MultiPolygon for each region, in their order, and its code in {@code
     * properties.code}. Outer rings run clockwise, as d3-geo expects. A grouped region keeps the borders between its
     * members. Null unless every region can be drawn, since a map with holes would mislead.
     */
    public static byte @Nullable [] geoJson(Gazetteer gazetteer) {
        byte[] bundled = PlaceTable.bundled("outlines/" + gazetteer.country() + ".json.gz");
        if (bundled == null) {
            return null;
        }
        JsonNode shapes = Json.read(bundled, JsonNode.class);
        List<Place> divisions = PlaceTable.of(gazetteer.country()).divisions();
        List<RegionDefinition> parts = gazetteer.partition().parts();
        ObjectNode collection = Json.MAPPER.createObjectNode().put("type", "FeatureCollection");
        ArrayNode features = collection.putArray("features");
        for (int i = 0; i < parts.size(); i++) {
            ObjectNode feature = features.addObject().put("type", "Feature");
            feature.putObject("properties").put("code", parts.get(i).region().code());
            ArrayNode polygons =
                    feature.putObject("geometry").put("type", "MultiPolygon").putArray("coordinates");
            List<Place> drawn = new ArrayList<>();
            for (Place unit : divisions) {
                if (gazetteer.partition().locate(unit).region() == i
                        && shapes.get(unit.code) instanceof ArrayNode shape
                        && drawn.stream().noneMatch(outer -> outer.contains(unit))) {
                    polygons.addAll(shape);
                    drawn.add(unit);
                }
            }
            if (drawn.isEmpty()) {
                return null;
            }
        }
        return Json.bytes(collection);
    }
}
