package hinterland.uploads;

import static java.util.stream.Collectors.joining;

import hinterland.places.AliasColumn;
import hinterland.sheets.EditedSheet;
import hinterland.sheets.Row;
import hinterland.sheets.Sheet;
import java.io.IOException;
import java.util.stream.Stream;

/** Takes an alias out of a user's regions file. */
public final class AliasRemoval {
    private AliasRemoval() {}

    /** The file without the alias, in any spelling that the gazetteer takes for it. Every row stays. */
    public static NamedFile without(NamedFile file, String alias) throws IOException {
        try (Sheet sheet = Sheet.open(file.name(), file.open(), AliasColumn::isHeader)) {
            int aliases = AliasColumn.of(sheet);
            if (aliases == Sheet.ABSENT) {
                return file;
            }
            var table = new EditedSheet(sheet);
            table.rows().forEach(cells -> cells.set(aliases, others(cells.get(aliases), alias)));
            return new NamedFile(file.name(), table.toBytes());
        }
    }

    private static String others(String cell, String alias) {
        String others = Stream.of(cell.split("\\|", -1))
                .filter(listed -> !AliasColumn.same(listed, alias))
                .collect(joining("|"));
        // Left alone in its cell, an alias such as "None" would read as no value.
        return !others.equals(cell) && !others.isBlank() && Row.missing(others.strip()) ? others + "|" : others;
    }
}
