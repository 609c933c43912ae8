package hinterland.geography.centralization;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The interval of a ratio, which reaches as far as either of two does. Resampling the accounts misses the famous ones
 * that a region might have had, and inverting the shuffles misses how much rests on the few that it has.
 *
 * @param significance the chance that is left beyond each end
 */
record RatioIntervals(Shuffles shuffles, AccountBootstrap bootstrap, double significance) {

    /** Null if too few interactions cross a border. */
    static @Nullable RatioIntervals of(InteractionNetwork network, List<Integer> hubs, double significance, long seed) {
        Shuffles shuffles = Shuffles.of(network, seed);
        return shuffles.isEmpty()
                ? null
                : new RatioIntervals(shuffles, new AccountBootstrap(network, hubs, seed), significance);
    }

    /** Null if the region receives nothing in any shuffle either. */
    @Nullable
    List<Double> ofRegion(int region, double share) {
        double mean = shuffles.mean(region);
        return mean == 0
                ? null
                : spanning(
                        share / mean,
                        shuffles.interval(region, shuffles.observed()[region], significance),
                        bootstrap.ofRegion(region, share / mean, significance));
    }

    /** The same for a hub in one period. */
    @Nullable
    List<Double> ofPeriod(int hub, int period, double share) {
        double mean = shuffles.mean(hub);
        return mean == 0
                ? null
                : spanning(
                        share / mean,
                        shuffles.interval(hub, share, significance),
                        bootstrap.ofPeriod(hub, period, share / mean, significance));
    }

    private static List<Double> spanning(double ratio, List<Double> inverted, @Nullable List<Double> resampled) {
        List<Double> other = resampled == null ? List.of(ratio, ratio) : resampled;
        return List.of(Math.min(inverted.get(0), other.get(0)), Math.max(inverted.get(1), other.get(1)));
    }
}
