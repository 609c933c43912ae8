package hinterland.serving.topics;

import hinterland.timelines.BadParameter;
import hinterland.timelines.ServingManifest;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * A region, or a group of regions that is shown as one and has its name as its code.
 *
 * @param regions their indices in the event
 * @param population 0 if that of some region is unknown
 */
record Area(String code, String name, List<Integer> regions, long population) {
    /** The groups in the order given, and then each region that is in none. Throws {@link BadParameter}. */
    static List<Area> of(ServingManifest manifest, Map<String, List<String>> groups) {
        List<Area> areas = new ArrayList<>();
        Set<Integer> grouped = new HashSet<>();
        groups.forEach((name, codes) -> {
            List<Integer> regions = codes.stream()
                    .map(code -> manifest.region("group", code))
                    .distinct()
                    .toList();
            for (int region : regions) {
                if (!grouped.add(region)) {
                    throw new BadParameter(
                            "group", "puts " + manifest.regions().get(region).code() + " in two groups.");
                }
            }
            long[] people = regions.stream()
                    .mapToLong(region -> manifest.regions().get(region).population())
                    .toArray();
            areas.add(new Area(
                    name,
                    name,
                    regions,
                    Arrays.stream(people).allMatch(count -> count > 0)
                            ? Arrays.stream(people).sum()
                            : 0));
        });
        for (int index = 0; index < manifest.regions().size(); index++) {
            ServingManifest.ServedRegion region = manifest.regions().get(index);
            if (!grouped.contains(index)) {
                if (groups.containsKey(region.code())) {
                    throw new BadParameter(
                            "group", "cannot be named " + region.code() + ", which is another region's code.");
                }
                areas.add(new Area(region.code(), region.name(), List.of(index), region.population()));
            }
        }
        return areas;
    }

    /** The index of each region's area. */
    static int[] byRegion(List<Area> areas) {
        int[] areaOfRegion =
                new int[areas.stream().mapToInt(area -> area.regions().size()).sum()];
        for (int area = 0; area < areas.size(); area++) {
            for (int region : areas.get(area).regions()) {
                areaOfRegion[region] = area;
            }
        }
        return areaOfRegion;
    }

    int sum(int[] byRegion) {
        return regions.stream().mapToInt(region -> byRegion[region]).sum();
    }
}
