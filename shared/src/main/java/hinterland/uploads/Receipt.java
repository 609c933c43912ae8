package hinterland.uploads;

import hinterland.base.FormatVersion;
import hinterland.census.Survey;
import hinterland.shards.Trait;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What reading a dump gave. It is written after the shard's blocks, and so marks the shard as whole.
 *
 * @param refusal why the file was refused, in which case there are no blocks
 * @param shape the kind of dump
 * @param tweets collected records, the {@code erased} ones too
 * @param columns the column that was used for each role, if the dump is a table
 */
public record Receipt(
        int format,
        Recipe recipe,
        @Nullable String refusal,
        @Nullable String shape,
        int observations,
        long tweets,
        long erased,
        long notices,
        long rejected,
        boolean damagedIds,
        Map<String, String> columns,
        List<Trait> traits,
        List<String> problems) {

    static Receipt refused(Recipe recipe, String why) {
        return new Receipt(
                FormatVersion.VERSION, recipe, why, null, 0, 0, 0, 0, 0, false, Map.of(), List.of(), List.of(why));
    }

    /** Whether the shard for another recipe can be made from this one, without the dump. */
    boolean leadsTo(Recipe next) {
        return refusal == null
                && (columns.isEmpty() || recipe.columns().equals(next.columns()))
                && next.erasures().marks().containsAll(recipe.erasures().marks());
    }

    Receipt remade(Recipe next, int observationsLeft, long moreErased) {
        return new Receipt(
                FormatVersion.VERSION,
                next,
                null,
                shape,
                observationsLeft,
                tweets,
                erased + moreErased,
                notices,
                rejected,
                damagedIds,
                columns,
                traits,
                problems);
    }

    public Survey.Source source() {
        return new Survey.Source(observations, !columns.isEmpty(), damagedIds, erased, notices, rejected);
    }
}
