package hinterland.centralization;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonProperty;
import hinterland.base.Shares;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Compares the hub's share of the cross-region interactions received with the share that it gets when regions are
 * shuffled among the known users.
 *
 * @param significance the level that p must be under, which the hubs that are tested share between them
 * @param excess by how many standard deviations of the shuffles the hub's share is above their mean
 * @param crossRegion the interactions on which the test rests
 * @param shuffledShare the mean over the shuffles
 * @param ratio the hub's share over that
 * @param shuffles how many shuffles gave the hub each whole percentage, from 0 to 100
 */
public record ShuffleTest(
        Verdict verdict,
        @Nullable Double p,
        double significance,
        @Nullable Double excess,
        long crossRegion,
        @Nullable Double hubShare,
        @Nullable Double shuffledShare,
        @Nullable Double ratio,
        int[] shuffles) {

    public static final int FEWEST_INTERACTIONS = 30;
    static final double SIGNIFICANCE = 0.01;

    public enum Verdict {
        @JsonProperty("centralized")
        CENTRALIZED,
        @JsonProperty("not shown")
        NOT_SHOWN,
        @JsonProperty("too few interactions")
        TOO_FEW_INTERACTIONS
    }

    /** The shuffles may be of a sample. The counts and the hub's share are the whole matrix's. */
    static ShuffleTest of(Shuffles shuffles, InteractionMatrix matrix, int hub, double significance) {
        long[] received = matrix.received();
        long crossRegion = Arrays.stream(received).sum();
        if (shuffles.isEmpty()) {
            return new ShuffleTest(
                    Verdict.TOO_FEW_INTERACTIONS,
                    null,
                    significance,
                    null,
                    crossRegion,
                    Shares.of(received[hub], crossRegion),
                    null,
                    null,
                    new int[0]);
        }
        double share = (double) received[hub] / crossRegion;
        double p = shuffles.p(hub);
        return new ShuffleTest(
                p < significance ? Verdict.CENTRALIZED : Verdict.NOT_SHOWN,
                p,
                significance,
                shuffles.excess(hub),
                crossRegion,
                share,
                shuffles.mean(hub),
                Shares.of(share, shuffles.mean(hub)),
                shuffles.histogram(hub));
    }

    /** Whether this is the stronger finding: by a smaller p, and then by a larger excess. */
    boolean beats(ShuffleTest other) {
        if (p == null || other.p == null) {
            return false;
        }
        return p.equals(other.p)
                ? requireNonNullElse(excess, 0.0) > requireNonNullElse(other.excess, 0.0)
                : p < other.p;
    }
}
