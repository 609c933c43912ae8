package hinterland.inference;

import hinterland.base.BinaryReader;
import hinterland.base.BinaryWriter;
import hinterland.base.Shares;
import hinterland.census.Basis;
import hinterland.census.Census;
import org.jspecify.annotations.Nullable;

/**
 * Every account's region, known or inferred.
 *
 * @param region a region's index, {@link Census#NOWHERE} or {@link Census#ABROAD}
 * @param confidence the model's probability where the region is inferred, and otherwise 0
 */
public record Placements(Census census, int[] region, float[] confidence) {
    public static Placements known(Census census) {
        return new Placements(census, census.region().clone(), new float[census.accounts()]);
    }

    public boolean inferred(int account) {
        return confidence[account] > 0;
    }

    public @Nullable Basis basis(int account) {
        if (region[account] < 0) {
            return null;
        }
        return inferred(account) ? Basis.INFERRED : Basis.values()[census.basis()[account]];
    }

    /** Null where the region is not inferred. */
    public @Nullable Double confidenceOf(int account) {
        return inferred(account) ? Shares.rounded(confidence[account]) : null;
    }

    public void pack(BinaryWriter out) {
        out.numbers(region).reals(confidence);
    }

    public static Placements unpack(BinaryReader in, Census census) {
        return new Placements(census, in.numbers(), in.reals());
    }
}
