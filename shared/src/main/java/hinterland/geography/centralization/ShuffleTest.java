package hinterland.geography.centralization;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonProperty;
import hinterland.base.Shares;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Compares the hub's share of the cross-region interactions received with the share that it gets when regions are
 * shuffled among the known users. The verdict is {@code centralized} exactly when the interval lies above 1.
 *
 * @param p of the shuffles alone
 * @param significance the chance beyond each end of the interval, which the hubs that are tested share between them
 * @param confidence the level of the interval, which leaves that chance on both sides
 * @param excess by how many standard deviations of the shuffles the hub's share is above their mean
 * @param crossRegion the interactions on which the test rests
 * @param shuffledShare the mean over the shuffles
 * @param ratio the hub's share over that
 * @param interval the ratio's
 * @param shuffles how many shuffles gave the hub each whole percentage, from 0 to 100
 */
public record ShuffleTest(
        Verdict verdict,
        @Nullable Double p,
        double significance,
        double confidence,
        @Nullable Double excess,
        long crossRegion,
        @Nullable Double hubShare,
        @Nullable Double shuffledShare,
        @Nullable Double ratio,
        @Nullable List<Double> interval,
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
    static ShuffleTest of(@Nullable RatioIntervals intervals, InteractionMatrix matrix, int hub, double significance) {
        long[] received = matrix.received();
        long crossRegion = Arrays.stream(received).sum();
        if (intervals == null) {
            return new ShuffleTest(
                    Verdict.TOO_FEW_INTERACTIONS,
                    null,
                    significance,
                    1 - 2 * significance,
                    null,
                    crossRegion,
                    Shares.of(received[hub], crossRegion),
                    null,
                    null,
                    null,
                    new int[0]);
        }
        Shuffles shuffles = intervals.shuffles();
        double share = (double) received[hub] / crossRegion;
        List<Double> interval = intervals.ofRegion(hub, share);
        return new ShuffleTest(
                liesAboveOne(interval) ? Verdict.CENTRALIZED : Verdict.NOT_SHOWN,
                shuffles.p(hub),
                significance,
                1 - 2 * significance,
                shuffles.excess(hub),
                crossRegion,
                share,
                shuffles.mean(hub),
                Shares.of(share, shuffles.mean(hub)),
                interval,
                shuffles.histogram(hub));
    }

    static boolean liesAboveOne(@Nullable List<Double> interval) {
        return interval != null && interval.get(0) > 1;
    }

    /** Whether this is the stronger finding: by its verdict, then by a smaller p, and then by a larger excess. */
    boolean beats(ShuffleTest other) {
        if (p == null || other.p == null) {
            return false;
        }
        if (verdict != other.verdict) {
            return verdict == Verdict.CENTRALIZED;
        }
        return p.equals(other.p)
                ? requireNonNullElse(excess, 0.0) > requireNonNullElse(other.excess, 0.0)
                : p < other.p;
    }
}
