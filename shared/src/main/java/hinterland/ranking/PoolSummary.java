package hinterland.ranking;

import hinterland.builds.Artifact;
import hinterland.builds.Build;
import hinterland.pools.Comparison;
import hinterland.timelines.ServingManifest;
import org.jspecify.annotations.Nullable;

/**
 * What {@link SelectStage} hands on to the report.
 *
 * @param hubShareByRetweets the hub's share of the placed tweets among the top hundred, and likewise by interest
 */
public record PoolSummary(
        ServingManifest manifest,
        int storedTweets,
        Comparison comparison,
        @Nullable Double hubShareByRetweets,
        @Nullable Double hubShareByInterest) {
    public static PoolSummary of(Build build) {
        return build.readJson(Artifact.SELECTION, PoolSummary.class);
    }
}
