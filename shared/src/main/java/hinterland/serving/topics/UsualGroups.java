package hinterland.serving.topics;

import static java.util.stream.Collectors.toSet;

import hinterland.timelines.ServingManifest;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Groups of regions that a country's readers know. */
final class UsualGroups {
    /** A group's name, its country, and the ends of its regions' codes. */
    private static final List<String> GROUPS = List.of(
            "North Central:NG:BE FC KO KW NA NI PL",
            "North East:NG:AD BA BO GO TA YO",
            "North West:NG:JI KD KE KN KT SO ZA",
            "South East:NG:AB AN EB EN IM",
            "South South:NG:AK BY CR DE ED RI",
            "South West:NG:EK LA OG ON OS OY",
            "the Northeast:US:CT MA ME NH NJ NY PA RI VT",
            "the Midwest:US:IA IL IN KS MI MN MO ND NE OH SD WI",
            "the South:US:AL AR DC DE FL GA KY LA MD MS NC OK SC TN TX VA WV",
            "the West:US:AK AZ CA CO HI ID MT NM NV OR UT WA WY");

    private UsualGroups() {}

    /** The codes by each group's name, of the groups whose regions the event has. */
    static Map<String, List<String>> of(ServingManifest manifest) {
        Set<String> present = manifest.regions().stream()
                .map(ServingManifest.ServedRegion::code)
                .collect(toSet());
        Map<String, List<String>> groups = new LinkedHashMap<>();
        for (String group : GROUPS) {
            String[] fields = group.split(":", -1);
            groups.put(
                    fields[0],
                    Stream.of(fields[2].split(" "))
                            .map(end -> fields[1] + "-" + end)
                            .toList());
        }
        groups.values().removeIf(codes -> !present.containsAll(codes));
        return groups;
    }
}
