package hinterland.centralization;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonProperty;
import hinterland.base.Hash;
import hinterland.base.Shares;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.descriptive.DescriptiveStatistics;
import org.jspecify.annotations.Nullable;

/**
 * Compares the hub's share of the cross-region interactions received with the share that it gets when regions are
 * shuffled among the known users. A populous hub receives much by size alone, and the shuffles measure how much.
 *
 * @param significance the level that p must be under, which the hubs that are tested share between them
 * @param excess by how many standard deviations of the shuffles the hub's share is above their mean
 * @param crossRegion the interactions on which the test rests
 * @param shuffledShare the mean over the shuffles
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
        int[] shuffles) {

    static final int SHUFFLES = 1000;
    static final int FEWEST_INTERACTIONS = 30;
    static final double SIGNIFICANCE = 0.01;

    public enum Verdict {
        @JsonProperty("centralized")
        CENTRALIZED,
        @JsonProperty("not shown")
        NOT_SHOWN,
        @JsonProperty("too few interactions")
        TOO_FEW_INTERACTIONS
    }

    static ShuffleTest of(InteractionNetwork network, int hub, double significance, long seed) {
        Links links = Links.of(network.interactions());
        short[] region = network.region();
        int participants = network.participants().length;
        int regions = 1
                + IntStream.range(0, region.length)
                        .map(user -> region[user])
                        .max()
                        .orElse(0);
        Links.Received observed = links.received(region, regions, hub);
        if (observed.byAll() < FEWEST_INTERACTIONS) {
            Double share = Shares.of(observed.byHub(), observed.byAll());
            return new ShuffleTest(
                    Verdict.TOO_FEW_INTERACTIONS, null, significance, null, observed.byAll(), share, null, new int[0]);
        }
        int runs = 8;
        double[] shares = IntStream.range(0, runs)
                .parallel()
                .mapToObj(run -> {
                    var random = new SplittableRandom(Hash.of(seed, run));
                    short[] shuffled = region.clone();
                    double[] own = new double[SHUFFLES / runs];
                    Arrays.setAll(
                            own,
                            k -> links.received(shuffle(shuffled, participants, random), regions, hub)
                                    .share());
                    return own;
                })
                .toList()
                .stream()
                .flatMapToDouble(Arrays::stream)
                .toArray();
        int[] histogram = new int[101];
        Arrays.stream(shares).forEach(share -> histogram[(int) Math.round(100 * share)]++);
        double p = (1.0
                        + Arrays.stream(shares)
                                .filter(share -> share >= observed.share())
                                .count())
                / (SHUFFLES + 1);
        var spread = new DescriptiveStatistics(shares);
        return new ShuffleTest(
                p < significance ? Verdict.CENTRALIZED : Verdict.NOT_SHOWN,
                p,
                significance,
                Shares.of(observed.share() - spread.getMean(), spread.getStandardDeviation()),
                observed.byAll(),
                observed.share(),
                spread.getMean(),
                histogram);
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

    /** Fisher–Yates, stopped once the participants have drawn, since nobody else's region is read. */
    private static short[] shuffle(short[] region, int participants, SplittableRandom random) {
        for (int i = 0; i < participants; i++) {
            int other = i + (int) (((random.nextLong() >>> 32) * (region.length - i)) >>> 32);
            short drawn = region[other];
            region[other] = region[i];
            region[i] = drawn;
        }
        return region;
    }
}
