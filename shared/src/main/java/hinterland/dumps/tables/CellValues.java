package hinterland.dumps.tables;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the lists, flags, points and whole objects that R, pandas and scrapers pack into one cell. */
final class CellValues {
    private static final Pattern ITEM = Pattern.compile("[^\\s,;|\\[\\]()'\"]+");
    private static final Pattern LINK = Pattern.compile("https?://(?:(?![,;]\\s*http)[^\\s|'\"\\]]){1,600}+");
    private static final Pattern NUMBER = Pattern.compile("-?\\d{1,3}(\\.\\d{1,20})?(e-\\d\\d?)?");
    private static final Pattern NO_ITEM = Pattern.compile("(?i)[\\d.]+|true|false|yes|no|NA|none");
    private static final Set<String> YES =
            Set.of("true", "t", "yes", "y", "1", "1.0", "verdadero", "wahr", "vrai", "sí", "si");
    private static final Map<String, Pattern> FIELDS = new ConcurrentHashMap<>();
    private static final int MOST_ITEMS = 1000;

    private CellValues() {}

    static boolean yes(@Nullable String cell) {
        return cell != null && YES.contains(cell.toLowerCase(Locale.ROOT));
    }

    /** Whether the cell holds objects, in JSON or as Python prints them. */
    static boolean structured(String cell) {
        return cell.startsWith("{") ? cell.endsWith("}") && cell.contains(":") : cell.startsWith("[{");
    }

    /** The items of "a b", "a;b", "['a', 'b']" or "c("a", "b")". */
    static List<String> items(String cell) {
        return all(ITEM, cell.startsWith("c(") ? cell.substring(1) : cell)
                .map(MatchResult::group)
                .toList();
    }

    /**
     * The names in a list or under a key of its objects; null if there are none, or the cell is only a count or flag.
     */
    static @Nullable List<String> names(@Nullable String cell, String keys) {
        if (cell == null || NO_ITEM.matcher(cell).matches() || cell.endsWith("(0)")) {
            return null;
        }
        List<String> names = structured(cell) ? fields(cell, keys) : items(cell);
        return names.isEmpty() ? null : names;
    }

    static @Nullable List<String> links(@Nullable String cell) {
        List<String> links = cell == null
                ? List.of()
                : structured(cell)
                        ? fields(cell, "expanded_url")
                        : all(LINK, cell).map(MatchResult::group).toList();
        return links.isEmpty() ? null : links;
    }

    /** The values of the keys, separated by bars, in a structured cell. */
    static List<String> fields(String cell, String keys) {
        Pattern field = FIELDS.computeIfAbsent(
                keys, key -> Pattern.compile("[\"'](?:" + key + ")[\"']: ?(?:(\\d++)|'([^']*+)'|\"([^\"]*+)\")"));
        return all(field, cell)
                .map(found -> requireNonNullElse(
                        found.group(1),
                        requireNonNullElse(found.group(2), "") + requireNonNullElse(found.group(3), "")))
                .toList();
    }

    static @Nullable String field(String cell, String keys) {
        return fields(cell, keys).stream().findFirst().orElse(null);
    }

    static double[] numbers(@Nullable String cell) {
        return cell == null
                ? new double[0]
                : all(NUMBER, cell)
                        .mapToDouble(found -> Double.parseDouble(found.group()))
                        .toArray();
    }

    private static Stream<MatchResult> all(Pattern pattern, String cell) {
        return pattern.matcher(cell).results().limit(MOST_ITEMS);
    }
}
