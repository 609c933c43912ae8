package hinterland.geography.centralization;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import hinterland.geography.places.Populations;
import hinterland.geography.places.Region;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The verdict on an event, with what it rests on and what it could not use.
 *
 * @param hub the one of {@code hubsTested} with the strongest finding, or the first if none could be tested
 * @param matrix in the order of the event's regions
 * @param isolated the regions with no two-way exchange
 * @param centralityWithheld why observed centrality is null, if it is
 * @param dominant accounts that receive over a fifth of the links with both ends known, and the test without each
 * @param unplaced the accounts whose placing would add the most interactions
 */
public record Centralization(
        String hub,
        List<String> hubsTested,
        @JsonUnwrapped ShuffleTest test,
        @JsonUnwrapped EffectSize size,
        @JsonUnwrapped Scene location,
        Voice voice,
        Sensitivity sensitivity,
        long[][] matrix,
        List<String> isolated,
        @Nullable String centralityWithheld,
        Coverage coverage,
        List<Dominant> dominant,
        List<Unplaced> unplaced) {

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

    /** An account that receives {@code links} of those with both ends known, which is that {@code share} of them. */
    public record Dominant(@Nullable String handle, String region, long links, double share, ShuffleTest without) {}

    public record Unplaced(String handle, long mentions) {}

    public static Centralization of(
            InteractionData data,
            Populations populations,
            List<Integer> hubs,
            Scene scene,
            boolean authorsNamed,
            long seed) {
        List<Region> regions = populations.regions();
        InteractionMatrix matrix = data.matrix();
        List<String> isolated = Arrays.stream(matrix.isolated())
                .mapToObj(i -> regions.get(i).code())
                .toList();
        // Bonferroni's correction keeps the chance of a false verdict as low as with one hub.
        double significance = ShuffleTest.SIGNIFICANCE / hubs.size();
        InteractionNetwork network = data.network();
        RatioIntervals intervals = RatioIntervals.of(network, hubs, significance, seed);
        List<ShuffleTest> tests = hubs.stream()
                .map(candidate -> ShuffleTest.of(intervals, matrix, candidate, significance))
                .toList();
        ShuffleTest test = tests.stream()
                .reduce((best, next) -> next.beats(best) ? next : best)
                .orElseThrow();
        int hub = hubs.get(tests.indexOf(test));
        List<Dominant> dominant = data.dominant().stream()
                .map(receiver -> new Dominant(
                        receiver.handle(),
                        regions.get(receiver.region()).code(),
                        receiver.links(),
                        (double) receiver.links() / data.coverage().used(),
                        test(network.without(receiver.account()), receiver.without(), hub, significance, seed)))
                .toList();
        return new Centralization(
                regions.get(hub).code(),
                hubs.stream().map(tested -> regions.get(tested).code()).toList(),
                test,
                intervals == null ? EffectSize.UNMEASURED : EffectSize.of(data, intervals, regions, hub),
                scene,
                Voice.of(network.users(), populations, hub, authorsNamed),
                Sensitivity.of(data, hub),
                matrix.cells(),
                isolated,
                matrix.tooSparse()
                        ? isolated.size() + " of " + regions.size() + " regions have no two-way exchange with another"
                        : null,
                data.coverage(),
                dominant,
                data.unplaced());
    }

    private static ShuffleTest test(
            InteractionNetwork network, InteractionMatrix matrix, int hub, double significance, long seed) {
        return ShuffleTest.of(RatioIntervals.of(network, List.of(hub), significance, seed), matrix, hub, significance);
    }

    public int hubIndex(List<Region> regions) {
        return regions.stream().map(Region::code).toList().indexOf(hub);
    }

    /** Negative if the event has no scene. */
    public int sceneIndex(List<Region> regions) {
        return regions.stream().map(Region::code).toList().indexOf(location.scene());
    }
}
