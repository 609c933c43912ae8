package hinterland.dumps.json;

import static java.util.Objects.requireNonNullElse;

import hinterland.dumps.batches.ReadCounts;
import hinterland.dumps.drafts.TweetDraft;
import hinterland.dumps.nodes.Node;
import hinterland.dumps.tables.ColumnRole;
import hinterland.dumps.tables.Columns;
import hinterland.dumps.tables.TableRow;
import hinterland.sheets.Row;
import hinterland.sheets.Sheet;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Reads a JSON object of no known shape as a table's row, whose columns are its paths, such as "author.name". */
final class FlatJson {
    static final String NAME = "home-made JSON";

    private static final int DEEPEST = 3;
    private static final int MOST_FIELDS = 2000;

    private final Map<String, String> chosen;
    private final Map<List<String>, Columns> layouts = new ConcurrentHashMap<>();

    FlatJson(Map<String, String> chosen) {
        this.chosen = chosen;
    }

    /** Null unless the record has text. */
    @Nullable
    TweetDraft draft(Node record, ReadCounts counts) {
        // A wrapper has no text at the top, and flattening each one would be slow.
        if (record.keys().size() > MOST_FIELDS
                || (chosen.isEmpty()
                        && record.keys().size() == record.children().size())) {
            return null;
        }
        List<String> header = new ArrayList<>();
        List<String> cells = new ArrayList<>();
        flatten(record, "", 1, header, cells);
        Columns columns = layouts.computeIfAbsent(header, names -> new Columns(names, chosen));
        TableRow row = new TableRow(new Row("", 0, cells), columns);
        if (!columns.has(ColumnRole.TEXT)
                || row.text() == null
                || !plausible(header.get(columns.of(ColumnRole.TEXT)), columns)) {
            return null;
        }
        counts.used(columns.used());
        return row.draft(null);
    }

    /** An error has a "message" and a profile a count of "tweets". */
    private boolean plausible(String textField, Columns columns) {
        return chosen.containsValue(textField)
                || Sheet.key(textField).contains("text")
                || (!Sheet.key(textField).equals("tweets")
                        && (columns.has(ColumnRole.ID) || columns.has(ColumnRole.HANDLE)));
    }

    private static void flatten(Node node, String prefix, int depth, List<String> header, List<String> cells) {
        for (int i = 0; i < node.keys().size() && header.size() < MOST_FIELDS; i++) {
            String key = node.keys().get(i);
            Node child = node.at(key);
            if (child.keys().isEmpty()) {
                header.add(prefix + key);
                cells.add(requireNonNullElse(
                        node.literal(key),
                        String.join(
                                " ", child.texts("expanded_url", "screen_name", "username", "tag", "text", "url"))));
            } else if (depth < DEEPEST) {
                flatten(child, prefix + key + ".", depth + 1, header, cells);
            }
        }
    }
}
