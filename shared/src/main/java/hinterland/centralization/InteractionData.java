package hinterland.centralization;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What an event's interactions come to, before anything is tested.
 *
 * @param dominant the accounts that receive over a fifth of those with both ends known
 */
public record InteractionData(
        InteractionMatrix matrix,
        InteractionNetwork network,
        Centralization.Coverage coverage,
        List<Receiver> dominant,
        List<Centralization.Unplaced> unplaced) {
    /** An account, by its key, and its share of the interactions. */
    public record Receiver(long account, @Nullable String handle, int region, double share) {}
}
