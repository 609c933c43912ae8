package hinterland.pools;

import hinterland.timelines.Query;
import it.unimi.dsi.fastutil.longs.LongArrays;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Candidates, best first. A candidate's <i>order</i> is its place here.
 *
 * @param indices by order: its place in the list that was ranked
 * @param tellers null unless its pools serve {@code rank=story} too
 */
record Ranking(
        Query.Rank rank,
        Candidate[] candidates,
        int[] indices,
        @Nullable BestTellers tellers) {
    static Ranking of(List<Candidate> all, Query.Rank rank) {
        long[] demerit = new long[all.size()];
        long[] tieBreak = new long[all.size()];
        Arrays.setAll(demerit, index -> -all.get(index).merit(rank));
        Arrays.setAll(tieBreak, index -> all.get(index).stableHash());
        int[] indices = IntStream.range(0, all.size()).toArray();
        LongArrays.radixSortIndirect(indices, demerit, tieBreak, false);
        Candidate[] ranked = Arrays.stream(indices).mapToObj(all::get).toArray(Candidate[]::new);
        return new Ranking(rank, ranked, indices, rank == Query.Rank.STORY.pooledAs() ? new BestTellers(ranked) : null);
    }
}
