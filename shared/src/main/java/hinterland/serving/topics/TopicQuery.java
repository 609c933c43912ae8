package hinterland.serving.topics;

import hinterland.timelines.BadParameter;
import hinterland.timelines.RequestParameters;
import hinterland.timelines.SearchTerms;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A request for topics. The API and the command line both give it as named texts.
 *
 * @param topics as they were typed, or none for the suggestions
 * @param groups the codes of the regions to show together, by each group's name
 * @param usualGroups whether the country's usual groups are wanted instead
 */
public record TopicQuery(
        List<String> topics, Map<String, List<String>> groups, boolean usualGroups, TopicFormat format) {
    public static final List<String> PARAMETERS = List.of("q", "group", "format");

    private static final int MOST_TOPICS = 6;
    private static final int LONGEST_NAME = 60;

    public enum TopicFormat {
        JSON,
        CSV,
        HTML
    }

    /** Throws {@link BadParameter} for a name or a value that means nothing. */
    public static TopicQuery parse(Map<String, List<String>> parameters) {
        var given = RequestParameters.of(parameters, PARAMETERS);
        List<String> topics = given.all("q");
        if (topics.size() > MOST_TOPICS) {
            throw new BadParameter("q", "names " + topics.size() + " topics, and the limit is " + MOST_TOPICS + ".");
        }
        topics.forEach(SearchTerms::parse);
        boolean usual = given.all("group").equals(List.of("usual"));
        return new TopicQuery(
                topics, usual ? Map.of() : groups(given.all("group")), usual, given.choice("format", TopicFormat.JSON));
    }

    private static Map<String, List<String>> groups(List<String> given) {
        Map<String, List<String>> groups = new LinkedHashMap<>();
        for (String group : given) {
            int colon = group.lastIndexOf(':');
            String name = group.substring(0, Math.max(0, colon)).strip();
            List<String> codes =
                    RequestParameters.split(group.substring(colon + 1)).toList();
            if (name.isEmpty() || codes.isEmpty()) {
                throw new BadParameter(
                        "group",
                        "must be a name and its regions' codes, as in North:CL-AP,CL-TA, not \"" + group + "\".");
            }
            if (name.length() > LONGEST_NAME) {
                throw new BadParameter("group", "must have a name of at most " + LONGEST_NAME + " characters.");
            }
            if (groups.put(name, codes) != null) {
                throw new BadParameter("group", "gives the name \"" + name + "\" twice.");
            }
        }
        return groups;
    }
}
