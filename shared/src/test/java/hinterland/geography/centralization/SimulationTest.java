package hinterland.geography.centralization;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Invented countries in which the truth is known. {@code -Dsimulations=1000} gives the manual's figures. */
class SimulationTest {
    private static final int SIMULATIONS = Integer.getInteger("simulations", 60);
    private static final int USERS = 400;
    private static final int TWEETS = 800;

    /** The hub comes first. */
    private static final double[] SIZES = {0.35, 0.25, 0.2, 0.1, 0.07, 0.03};

    private record Result(double p, double leastAdjustedP, List<Double> interval) {
        boolean centralized() {
            return ShuffleTest.liesAboveOne(interval);
        }
    }

    /** The accounts' fame and activity follow Pareto's law with that exponent. The lower, the heavier the tail. */
    @ParameterizedTest
    @ValueSource(doubles = {10, 1.5, 1.1})
    void whereRegionsDoNotMatterAlarmsAreRareAndTheIntervalHoldsOne(double exponent) {
        List<Result> results = simulate(exponent, 1);
        long alarms = results.stream().filter(Result::centralized).count();
        long named = results.stream()
                .filter(result -> result.leastAdjustedP() < ShuffleTest.SIGNIFICANCE)
                .count();
        System.out.printf(
                "exponent %s: %d alarms and %d named of %d; coverage %.3f%n",
                exponent, alarms, named, SIMULATIONS, 1 - misses(results, 1) / (double) SIMULATIONS);

        assertThat(alarms).isLessThanOrEqualTo(atMost(ShuffleTest.SIGNIFICANCE));
        assertThat(named).isLessThanOrEqualTo(atMost(ShuffleTest.SIGNIFICANCE));
        assertThat(results.stream().filter(result -> result.p() < 0.1).count()).isBetween(1L, atMost(0.1));
        assertThat(misses(results, 1)).isLessThanOrEqualTo(atMost(2 * ShuffleTest.SIGNIFICANCE));
    }

    @Test
    void theShufflesOwnIntervalLiesAboveOneExactlyWhenPIsUnderTheLevel() {
        List<Boolean> rejected = IntStream.range(0, 40)
                .mapToObj(seed -> {
                    Shuffles shuffles = Shuffles.of(network(10, 1.3, new SplittableRandom(seed)), seed);
                    boolean low = shuffles.p(0) < ShuffleTest.SIGNIFICANCE;
                    assertThat(ShuffleTest.liesAboveOne(
                                    shuffles.interval(0, shuffles.observed()[0], ShuffleTest.SIGNIFICANCE)))
                            .isEqualTo(low);
                    return low;
                })
                .toList();

        assertThat(rejected).contains(true, false);
    }

    @ParameterizedTest
    @CsvSource({"10, 0.95", "1.5, 0.6"})
    void aHubWhoseAccountsAreThriceAsFamousIsFound(double exponent, double leastPower) {
        List<Result> results = simulate(exponent, 3);
        double power = results.stream().filter(Result::centralized).count() / (double) SIMULATIONS;
        double crossing = Arrays.stream(SIZES).map(size -> size * (1 - size)).sum();
        double truth = 3 * crossing / (crossing + 2 * SIZES[0] * (1 - SIZES[0]));
        System.out.printf(
                "exponent %s, true ratio %.2f: power %.3f, coverage %.3f%n",
                exponent, truth, power, 1 - misses(results, truth) / (double) SIMULATIONS);

        assertThat(power).isGreaterThanOrEqualTo(leastPower);
        assertThat(misses(results, truth)).isLessThanOrEqualTo(atMost(2 * ShuffleTest.SIGNIFICANCE));
    }

    /** Three standard errors above the count that the level gives. */
    private static long atMost(double level) {
        return Math.round(SIMULATIONS * level + 3 * Math.sqrt(SIMULATIONS * level * (1 - level)));
    }

    private static long misses(List<Result> results, double truth) {
        return results.stream()
                .filter(result ->
                        truth < result.interval().get(0) || result.interval().get(1) < truth)
                .count();
    }

    private static List<Result> simulate(double exponent, double hubFame) {
        return IntStream.range(0, SIMULATIONS)
                .mapToObj(seed -> {
                    InteractionNetwork network = network(exponent, hubFame, new SplittableRandom(seed));
                    RatioIntervals intervals =
                            requireNonNull(RatioIntervals.of(network, List.of(0), ShuffleTest.SIGNIFICANCE, seed));
                    Shuffles shuffles = intervals.shuffles();
                    return new Result(
                            shuffles.p(0),
                            Arrays.stream(shuffles.adjustedP()).min().orElseThrow(),
                            intervals.ofRegion(0, shuffles.observed()[0]));
                })
                .toList();
    }

    private static InteractionNetwork network(double exponent, double hubFame, SplittableRandom random) {
        double[] homes = cumulative(SIZES.clone());
        int[] region =
                IntStream.range(0, USERS).map(user -> draw(homes, random)).toArray();
        double[] activity = cumulative(
                random.doubles(USERS).map(u -> Math.pow(1 - u, -1 / exponent)).toArray());
        double[] fame = cumulative(Arrays.stream(region)
                .mapToDouble(home -> (home == 0 ? hubFame : 1) * Math.pow(1 - random.nextDouble(), -1 / exponent))
                .toArray());
        var network = new InteractionNetwork.EdgeList();
        for (int tweet = 0; tweet < TWEETS; tweet++) {
            int source = draw(activity, random);
            int target = draw(fame, random);
            network.add(tweet, 1 + tweet, source, region[source], target, region[target]);
        }
        long[] users = new long[SIZES.length];
        Arrays.stream(region).forEach(home -> users[home]++);
        return network.among(users);
    }

    private static double[] cumulative(double[] weights) {
        Arrays.parallelPrefix(weights, Double::sum);
        return weights;
    }

    private static int draw(double[] cumulative, SplittableRandom random) {
        int found = Arrays.binarySearch(cumulative, random.nextDouble() * cumulative[cumulative.length - 1]);
        return found < 0 ? -found - 1 : found;
    }
}
