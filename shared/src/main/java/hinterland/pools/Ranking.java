package hinterland.pools;

import hinterland.timelines.Query;
import it.unimi.dsi.fastutil.longs.LongArrays;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Candidates, best first. A candidate's <i>order</i> is its place here.
 *
 * @param indices by order: its place in the list that was ranked
 */
record Ranking(Query.Rank rank, Candidate[] candidates, int[] indices) {
    static Ranking of(List<Candidate> all, Query.Rank rank) {
        long[] demerit = new long[all.size()];
        long[] tieBreak = new long[all.size()];
        Arrays.setAll(demerit, index -> -all.get(index).merit(rank));
        Arrays.setAll(tieBreak, index -> all.get(index).stableHash());
        int[] indices = IntStream.range(0, all.size()).toArray();
        LongArrays.radixSortIndirect(indices, demerit, tieBreak, false);
        return new Ranking(rank, Arrays.stream(indices).mapToObj(all::get).toArray(Candidate[]::new), indices);
    }
}
