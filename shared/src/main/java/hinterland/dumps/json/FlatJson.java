package hinterland.dumps.json;

import hinterland.dumps.nodes.Node;
import hinterland.dumps.tables.CellValues;
import hinterland.dumps.tables.ColumnNames;
import hinterland.dumps.tables.Columns;
import hinterland.dumps.tables.TableRow;
import hinterland.sheets.Row;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Reads a JSON object of no known shape as a table of one row, whose columns are its paths, such as "author.name". */
final class FlatJson {
    static final String NAME = "home-made JSON";

    private static final int DEEPEST = 3;
    private static final int MOST_FIELDS = 2000;
    private static final int MOST_LAYOUTS = 256;

    private final Map<String, String> chosen;
    private final Map<List<String>, ColumnNames> layouts = new ConcurrentHashMap<>();

    FlatJson(Map<String, String> chosen) {
        this.chosen = chosen;
    }

    /** Null for a mere wrapper, which has nothing but objects at the top and would be slow to flatten. */
    @Nullable
    TableRow row(Node record) {
        int fields = record.keys().size();
        if (fields == 0
                || fields > MOST_FIELDS
                || (chosen.isEmpty() && fields == record.children().size())) {
            return null;
        }
        List<String> header = new ArrayList<>();
        List<String> cells = new ArrayList<>();
        flatten(record, "", 1, header, cells);
        if (layouts.size() > MOST_LAYOUTS) {
            layouts.clear();
        }
        Row row = new Row("", 0, cells);
        return new TableRow(
                row,
                Columns.guess(layouts.computeIfAbsent(header, names -> new ColumnNames(names, chosen)), List.of(row)));
    }

    /** An error has a "message" too, but no id or author. */
    static boolean isTweet(TableRow row) {
        return row.text() != null && (row.columns().textIsCertain() || row.isAttributed());
    }

    private static void flatten(Node node, String prefix, int depth, List<String> header, List<String> cells) {
        for (int i = 0; i < node.keys().size() && header.size() < MOST_FIELDS; i++) {
            String path = prefix + node.keys().get(i);
            Object value = node.values().get(i);
            if (!(value instanceof Node child) || child.keys().isEmpty()) {
                header.add(path);
                cells.add(CellValues.text(value));
            } else if (depth < DEEPEST) {
                flatten(child, path + ".", depth + 1, header, cells);
            }
        }
    }
}
