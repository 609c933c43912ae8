package hinterland.places;

import hinterland.sheets.Sheet;
import java.util.List;

/** Where a regions file has its aliases, and which of them the gazetteer takes for the same. */
public final class AliasColumn {
    private AliasColumn() {}

    public static boolean isHeader(List<String> cells) {
        return Sheet.has(cells, RegionsFile.CODE);
    }

    /** The column, or {@link Sheet#ABSENT}. */
    public static int of(Sheet regions) {
        return regions.column(RegionsFile.ALIASES);
    }

    public static boolean same(String alias, String other) {
        return new PlaceText(alias).key() == new PlaceText(other).key();
    }
}
