package hinterland.places;

import static java.nio.charset.StandardCharsets.UTF_8;

import hinterland.sheets.EditedSheet;
import hinterland.sheets.Sheet;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;

/** Adds an alias to a user's regions file. */
public final class RegionAliases {
    private RegionAliases() {}

    /** A file that amends nothing, to which aliases can be added. */
    public static byte[] none() {
        return "code,aliases\n".getBytes(UTF_8);
    }

    /** The file, with the alias in its region's row, which is added if there is none. */
    public static byte[] with(String fileName, InputStream in, String code, String alias) throws IOException {
        try (Sheet sheet = Sheet.open(fileName, in, cells -> Sheet.has(cells, RegionsFile.CODE))) {
            var table = new EditedSheet(sheet);
            int codes = sheet.column(RegionsFile.CODE);
            int aliases = table.column(RegionsFile.ALIASES);
            List<String> row = table.rows().stream()
                    .filter(cells -> cells.get(codes).strip().equalsIgnoreCase(code))
                    .findAny()
                    .orElseGet(table::addRow);
            row.set(codes, code);
            row.set(aliases, (row.get(aliases).isBlank() ? "" : row.get(aliases) + "|") + alias.replace('|', ' '));
            return table.toBytes();
        }
    }
}
