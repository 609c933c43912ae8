package hinterland.centralization;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import hinterland.base.Shares;
import hinterland.census.Census;
import hinterland.census.Interactions;
import hinterland.census.Survey;
import hinterland.places.Region;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The verdict on an event, with what it rests on and what it could not use.
 *
 * @param hub the one of {@code hubsTested} with the strongest finding, or the first if none could be tested
 * @param matrix in the order of the event's regions
 * @param isolated the regions with no two-way exchange
 * @param centralityWithheld why observed centrality is null, if it is
 * @param dominant accounts that receive over a fifth of the interactions, and the test without each
 * @param unplaced the accounts whose placing would add the most interactions
 */
public record Centralization(
        String hub,
        List<String> hubsTested,
        @JsonUnwrapped ShuffleTest test,
        long[][] matrix,
        List<String> isolated,
        @Nullable String centralityWithheld,
        Coverage coverage,
        List<Dominant> dominant,
        List<Unplaced> unplaced) {

    private static final double DOMINANT_SHARE = 0.2;
    private static final int UNPLACED_SHOWN = 20;

    /**
     * Every link from a tweet to an account, counted under the first cause that keeps it out of the matrix.
     *
     * @param targetUnseen the dumps hold no tweet by the target, and so no profile
     */
    public record Coverage(
            long links,
            long used,
            @Nullable Double usedShare,
            long authorAbroad,
            long authorUnplaced,
            long targetAbroad,
            long targetUnplaced,
            long targetUnseen) {}

    public record Dominant(@Nullable String handle, String region, double share, ShuffleTest without) {}

    public record Unplaced(String handle, int mentions) {}

    public static Centralization of(Survey survey, List<Region> regions, List<Integer> hubs, long seed) {
        Census census = survey.census();
        Interactions known = census.interactions().among(account -> census.region()[account] >= 0 ? account : -1);
        var matrix = InteractionMatrix.of(known, shorts(census.region()), regions.size());
        List<String> isolated = Arrays.stream(matrix.isolated())
                .mapToObj(i -> regions.get(i).code())
                .toList();
        // Bonferroni's correction keeps the chance of a false verdict as low as with one hub.
        double significance = ShuffleTest.SIGNIFICANCE / hubs.size();
        List<ShuffleTest> tests = hubs.stream()
                .map(candidate -> test(census, known, candidate, significance, seed))
                .toList();
        ShuffleTest test = tests.stream()
                .reduce((best, next) -> next.beats(best) ? next : best)
                .orElseThrow();
        int hub = hubs.get(tests.indexOf(test));
        int[] received = known.received(census.accounts());
        List<Dominant> dominant = mostReceived(
                        census, received, account -> received[account] > DOMINANT_SHARE * known.to().length)
                .map(account -> new Dominant(
                        survey.handles().apply(account),
                        regions.get(census.region()[account]).code(),
                        (double) received[account] / known.to().length,
                        test(census, known.among(other -> other == account ? -1 : other), hub, significance, seed)))
                .toList();
        return new Centralization(
                regions.get(hub).code(),
                hubs.stream().map(tested -> regions.get(tested).code()).toList(),
                test,
                matrix.cells(),
                isolated,
                matrix.tooSparse()
                        ? isolated.size() + " of " + regions.size() + " regions have no two-way exchange with another"
                        : null,
                coverage(census),
                dominant,
                unplaced(survey));
    }

    public int hubIndex(List<Region> regions) {
        return regions.stream().map(Region::code).toList().indexOf(hub);
    }

    private static ShuffleTest test(Census census, Interactions known, int hub, double significance, long seed) {
        BitSet takesPart = new BitSet(census.accounts());
        known.forEach((from, to) -> {
            takesPart.set(from);
            takesPart.set(to);
        });
        int[] participants = takesPart.stream().toArray();
        IntArrays.unstableSort(participants, (a, b) -> {
            int byLot = Integer.compare(census.lot()[a], census.lot()[b]);
            return byLot != 0 ? byLot : Integer.compare(census.region()[a], census.region()[b]);
        });
        int[] number = new int[census.accounts()];
        for (int i = 0; i < participants.length; i++) {
            number[participants[i]] = i;
        }
        int[] region = IntStream.concat(
                        Arrays.stream(participants).map(account -> census.region()[account]),
                        IntStream.range(0, census.accounts())
                                .filter(account -> census.region()[account] >= 0 && !takesPart.get(account))
                                .map(account -> census.region()[account])
                                .sorted())
                .toArray();
        return ShuffleTest.of(
                known.among(account -> number[account]), shorts(region), participants.length, hub, significance, seed);
    }

    private static short[] shorts(int[] regions) {
        short[] shorts = new short[regions.length];
        for (int i = 0; i < shorts.length; i++) {
            shorts[i] = (short) regions[i];
        }
        return shorts;
    }

    private static Coverage coverage(Census census) {
        enum InteractionOutcome {
            USED,
            AUTHOR_ABROAD,
            AUTHOR_UNPLACED,
            TARGET_ABROAD,
            TARGET_UNPLACED,
            TARGET_UNSEEN
        }
        BitSet users = census.users();
        long[] links = new long[InteractionOutcome.values().length];
        census.interactions().forEach((from, to) -> {
            InteractionOutcome outcome;
            if (census.region()[from] < 0) {
                outcome = census.region()[from] == Census.ABROAD
                        ? InteractionOutcome.AUTHOR_ABROAD
                        : InteractionOutcome.AUTHOR_UNPLACED;
            } else if (census.region()[to] == Census.NOWHERE) {
                outcome = users.get(to) ? InteractionOutcome.TARGET_UNPLACED : InteractionOutcome.TARGET_UNSEEN;
            } else {
                outcome = census.region()[to] == Census.ABROAD
                        ? InteractionOutcome.TARGET_ABROAD
                        : InteractionOutcome.USED;
            }
            links[outcome.ordinal()]++;
        });
        int all = census.interactions().to().length;
        return new Coverage(all, links[0], Shares.of(links[0], all), links[1], links[2], links[3], links[4], links[5]);
    }

    private static List<Unplaced> unplaced(Survey survey) {
        Census census = survey.census();
        int[] received = census.interactions().received(census.accounts());
        return mostReceived(
                        census,
                        received,
                        account -> census.region()[account] == Census.NOWHERE && received[account] > 1)
                .flatMap(account -> Stream.ofNullable(survey.handles().apply(account))
                        .map(handle -> new Unplaced(handle, received[account])))
                .limit(UNPLACED_SHOWN)
                .toList();
    }

    private static Stream<Integer> mostReceived(Census census, int[] received, IntPredicate wanted) {
        return IntStream.range(0, received.length)
                .filter(wanted)
                .boxed()
                .sorted(Comparator.<Integer>comparingInt(account -> -received[account])
                        .thenComparingInt(account -> census.lot()[account]));
    }
}
