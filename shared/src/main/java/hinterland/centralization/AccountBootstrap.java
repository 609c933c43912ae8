package hinterland.centralization;

import hinterland.base.Hash;
import hinterland.tweets.Tweet;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.apache.commons.math3.distribution.PoissonDistribution;
import org.apache.commons.math3.stat.StatUtils;
import org.jspecify.annotations.Nullable;

/**
 * Intervals for the ratio of a share to its shuffled share, by resampling accounts. Each known user gets a Poisson
 * weight, and an interaction the product of the weights at its ends: Owen's pigeonhole bootstrap. Resampling
 * interactions instead would take a famous account's ten thousand retweets for ten thousand witnesses.
 */
final class AccountBootstrap {
    private static final int MOST_RESAMPLES = 1000;
    private static final int FEWEST_RESAMPLES = 200;

    /** Between those two, resamples are as many as this number of steps allows. */
    private static final int STEPS = 100_000_000;

    /** The quantiles of a Poisson distribution with mean one, to be drawn by eight random bits. */
    private static final int[] POISSON = poissonQuantiles();

    private final InteractionNetwork network;
    private final int regions;
    private final int hub;

    /** The periods, and one more for the undated. */
    private final int slots;

    /** Each crossing as its target, its source and its slot, in 28, 28 and 8 bits, sorted. */
    private final long[] crossings;

    /** By crossing: its slot times the number of regions, plus its target's region. */
    private final int[] cell;

    /** One share's figures under some weights: {@code part} of {@code whole}. */
    private record Tally(double[] part, double[] whole) {}

    private final Tally observed;
    private final Tally pairSquares;
    private final double[] unweighted;
    private final double[][] resamples;

    AccountBootstrap(InteractionNetwork network, int hub, long seed) {
        this.network = network;
        this.hub = hub;
        regions = network.users().length;
        Crossings all = network.crossings();
        long[] starts = network.periodStarts();
        slots = starts.length + 1;
        crossings = IntStream.range(0, all.source().length)
                .mapToLong(k ->
                        (long) all.target()[k] << 36 | (long) all.source()[k] << 8 | slot(all.created()[k], starts))
                .sorted()
                .toArray();
        cell = Arrays.stream(crossings)
                .mapToInt(crossing -> (int) (crossing & 0xff) * regions + network.region()[target(crossing)])
                .toArray();
        int accounts = network.participants();
        byte[] ones = new byte[accounts];
        Arrays.fill(ones, (byte) 1);
        observed = tally(cells(ones));
        pairSquares = new Tally(new double[regions + slots], new double[regions + slots]);
        squarePairs();
        long[] bystanders = network.users().clone();
        IntStream.range(0, accounts).forEach(account -> bystanders[network.region()[account]]--);
        unweighted = ratios(ones, Arrays.stream(bystanders).asDoubleStream().toArray());
        int count = Math.max(FEWEST_RESAMPLES, Math.min(MOST_RESAMPLES, STEPS / (1 + accounts + crossings.length)));
        resamples = SeededRuns.of(count, Hash.of(seed, -1), random -> {
            byte[] weights = new byte[accounts];
            return () -> ratios(draw(weights, random), draw(bystanders, random));
        });
    }

    /** The 95% interval around a region's ratio, or null if the region received nothing. */
    @Nullable
    List<Double> ofRegion(int region, double ratio) {
        return interval(region, ratio);
    }

    /** The same for the hub in one period. */
    @Nullable
    List<Double> ofPeriod(int period, double ratio) {
        return interval(regions + period, ratio);
    }

    /**
     * The percentile interval, drawn in. The product of two weights counts the chance in each pair of accounts three
     * times, so twice that variance is taken out.
     */
    private @Nullable List<Double> interval(int figure, double ratio) {
        double[] relative = Arrays.stream(resamples)
                .mapToDouble(ratios -> ratios[figure] / unweighted[figure])
                .filter(Double::isFinite)
                .toArray();
        if (relative.length < 2) {
            return null;
        }
        double part = observed.part[figure];
        double share = part / observed.whole[figure];
        double own = pairSquares.part[figure];
        double ofPairs =
                (own * Math.pow(1 - share, 2) + (pairSquares.whole[figure] - own) * share * share) / (part * part);
        double variance = StatUtils.variance(relative);
        double shrink = variance == 0 ? 1 : Math.sqrt(Math.max(1 / 3.0, 1 - 2 * ofPairs / variance));
        return List.of(
                ratio * Math.min(1, 1 + shrink * (StatUtils.percentile(relative, 2.5) - 1)),
                ratio * Math.max(1, 1 + shrink * (StatUtils.percentile(relative, 97.5) - 1)));
    }

    /**
     * The ratio of each region, and then of the hub in each period, up to a constant. Shuffling each resample would cost
     * too much, but a region with the fraction f of the users gets about f(1 − f) / (1 − Σf²) of the shuffled crossings.
     */
    private double[] ratios(byte[] weights, double[] users) {
        short[] region = network.region();
        for (int account = 0; account < weights.length; account++) {
            users[region[account]] += weights[account];
        }
        double all = StatUtils.sum(users);
        double pairs = all * all - StatUtils.sumSq(users);
        Tally tally = tally(cells(weights));
        double[] ratios = new double[regions + slots];
        Arrays.setAll(ratios, figure -> {
            double own = users[figure < regions ? figure : hub];
            return tally.part[figure] / tally.whole[figure] / (own * (all - own) / pairs);
        });
        return ratios;
    }

    private long[] cells(byte[] weights) {
        long[] cells = new long[slots * regions];
        for (int k = 0; k < crossings.length; k++) {
            cells[cell[k]] += weights[target(crossings[k])] * (long) weights[(int) (crossings[k] >>> 8) & 0xfffffff];
        }
        return cells;
    }

    private Tally tally(long[] cells) {
        var tally = new Tally(new double[regions + slots], new double[regions + slots]);
        for (int at = 0; at < cells.length; at++) {
            tally.part[at % regions] += cells[at];
            tally.whole[regions + at / regions] += cells[at];
        }
        for (int slot = 0; slot < slots; slot++) {
            tally.part[regions + slot] = cells[slot * regions + hub];
        }
        Arrays.fill(tally.whole, 0, regions, StatUtils.sum(tally.whole, regions, slots));
        return tally;
    }

    /** Sums the square of each pair of accounts' interactions: in all for the regions, and by period for the hub. */
    private void squarePairs() {
        Tally overall = tally(squares(k -> k > 0 && crossings[k] >>> 8 == crossings[k - 1] >>> 8 ? 1 : 0));
        Tally byPeriod = tally(squares(k -> k > 0 && crossings[k] == crossings[k - 1] ? 1 : 0));
        Arrays.setAll(pairSquares.part, figure -> (figure < regions ? overall : byPeriod).part[figure]);
        Arrays.setAll(pairSquares.whole, figure -> (figure < regions ? overall : byPeriod).whole[figure]);
    }

    /** A square is the sum of as many odd numbers. */
    private long[] squares(IntUnaryOperator continuesRun) {
        long[] cells = new long[slots * regions];
        int before = 0;
        for (int k = 0; k < crossings.length; k++) {
            before = continuesRun.applyAsInt(k) * (before + 1);
            cells[cell[k]] += 2L * before + 1;
        }
        return cells;
    }

    private static int target(long crossing) {
        return (int) (crossing >>> 36);
    }

    private static int slot(long created, long[] starts) {
        if (created == Tweet.NO_TIME || starts.length == 0) {
            return starts.length;
        }
        int found = Arrays.binarySearch(starts, created);
        return found >= 0 ? found : -found - 2;
    }

    private static byte[] draw(byte[] weights, SplittableRandom random) {
        random.nextBytes(weights);
        for (int account = 0; account < weights.length; account++) {
            weights[account] = (byte) POISSON[weights[account] & 0xff];
        }
        return weights;
    }

    /** Users with no interaction count only by their number in each region, whose resampled value is nearly normal. */
    private static double[] draw(long[] bystanders, SplittableRandom random) {
        return Arrays.stream(bystanders)
                .mapToDouble(users -> Math.max(0, users + Math.sqrt(users) * random.nextGaussian()))
                .toArray();
    }

    private static int[] poissonQuantiles() {
        var poisson = new PoissonDistribution(1);
        return IntStream.range(0, 256)
                .map(step -> poisson.inverseCumulativeProbability((step + 0.5) / 256))
                .toArray();
    }
}
