package hinterland.pools;

import hinterland.timelines.Pool;
import hinterland.timelines.PoolEntry;
import hinterland.timelines.Query;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Chooses what the pools hold under one ranking and one geography. */
final class PoolSelector {
    /**
     * One cell's pool, before its tweets are numbered.
     *
     * @param orders ascending
     * @param chance of a candidate's being in the uniform sample
     */
    record PoolContent(int[] orders, double chance, List<Pool.Group> groups) {}

    final Ranking ranking;
    final Query.Geography geography;
    private final Candidate[] ranked;
    /** These are by order, so that passes over all the candidates read memory in sequence. */
    private final int[] group;

    private final int[] bucket;
    private final int[] sampleKey;

    PoolSelector(Ranking ranking, Query.Geography geography, int regions) {
        this.ranking = ranking;
        this.geography = geography;
        ranked = ranking.candidates();
        group = new int[ranked.length];
        bucket = new int[ranked.length];
        sampleKey = new int[ranked.length];
        for (int order = 0; order < ranked.length; order++) {
            group[order] = ranked[order].group(geography, regions);
            bucket[order] = ranked[order].bucket();
            sampleKey[order] = ranked[order].sampleKey();
        }
    }

    /**
     * The content of each of a grid's cells.
     *
     * @param forced orders to keep in any case
     */
    List<PoolContent> select(CellGrid grid, BitSet forced) {
        IntArrayList[] lanes = new IntArrayList[grid.cells * grid.groups];
        Arrays.setAll(lanes, lane -> new IntArrayList(0));
        for (int order = 0; order < ranked.length; order++) {
            int cell = grid.cell(bucket[order]);
            if (cell != CellGrid.NO_CELL) {
                lanes[cell * grid.groups + group[order]].add(order);
            }
        }
        BestTellers tellers = ranking.tellers();
        BitSet owed = tellers == null ? new BitSet() : tellers.in(grid, geography, group);
        owed.or(forced);
        return IntStream.range(0, grid.cells)
                .mapToObj(cell -> select(
                        grid, cell, Arrays.copyOfRange(lanes, cell * grid.groups, (cell + 1) * grid.groups), owed))
                .toList();
    }

    private PoolContent select(CellGrid grid, int cell, IntArrayList[] lanes, BitSet forced) {
        int top = grid.size.top();
        var leaders = new IntArrayList();
        Arrays.stream(lanes).forEach(lane -> leaders.addAll(lane.subList(0, Math.min(lane.size(), top))));
        leaders.unstableSort(null);
        int lastOfTop = leaders.size() < top ? Integer.MAX_VALUE : leaders.getInt(top - 1);
        double chance = grid.chance(cell);
        IntPredicate owed =
                order -> order <= lastOfTop || Candidate.sampled(sampleKey[order], chance) || forced.get(order);
        int depth = grid.depth(geography, cell);
        var kept = new IntArrayList();
        List<Pool.Group> groups = new ArrayList<>();
        for (int g = 0; g < lanes.length; g++) {
            int authors = grid.authors(geography, cell * grid.groups + g);
            groups.add(lanes[g].isEmpty() ? Pool.Group.EMPTY : keep(lanes[g], depth, owed, authors, kept));
        }
        kept.unstableSort(null);
        return new PoolContent(kept.toIntArray(), chance, groups);
    }

    /** Keeps a lane's best tweets and those that it is owed, besides its {@link #best} ordinary ones. */
    private Pool.Group keep(IntArrayList lane, int depth, IntPredicate owed, int authors, IntList kept) {
        var varied = new DistinctTopK(depth, Candidate::vector);
        BitSet best = best(lane, depth, varied);
        int lastKnown = addKnown(lane, depth, best);
        LongSet pooledAuthors = new LongOpenHashSet(4);
        int horizon = Pool.NO_HORIZON;
        for (int at = 0; at < lane.size(); at++) {
            int order = lane.getInt(at);
            if (at < depth || best.get(at) || owed.test(order)) {
                kept.add(order);
                pooledAuthors.add(ranked[order].account());
            } else {
                horizon = Math.min(horizon, order);
            }
        }
        int freshHorizon = Math.max(horizon, Math.max(varied.horizon(), lastKnown));
        return new Pool.Group(authors, authors - pooledAuthors.size(), horizon, freshHorizon);
    }

    /**
     * Adds the places of a lane's best ordinary tweets by known authors, which the filter prefers to any by an inferred
     * one. Returns the order of the last, or 0.
     */
    private int addKnown(IntArrayList lane, int depth, BitSet best) {
        var known = new DistinctTopK(depth, Candidate::vector);
        int last = 0;
        for (int at = 0; geography == Query.Geography.AUTHOR && at < lane.size() && known.isOpen(); at++) {
            int order = lane.getInt(at);
            if (!ranked[order].reserve() && !ranked[order].inferred() && known.admits(ranked[order], order)) {
                best.set(at);
                last = order;
            }
        }
        return last;
    }

    /**
     * The places in a lane of its best ordinary tweets, of its best that repeat nothing, and of those that also have a
     * vector of their own. Reserves fill what room is left.
     */
    private BitSet best(IntArrayList lane, int depth, DistinctTopK varied) {
        var fresh = new DistinctTopK(depth, Candidate::id);
        BitSet best = new BitSet();
        int ordinary = 0;
        for (int at = 0; at < lane.size() && (fresh.isOpen() || varied.isOpen()); at++) {
            int order = lane.getInt(at);
            if (!ranked[order].reserve()) {
                boolean isFresh = fresh.admits(ranked[order], order);
                boolean isVaried = varied.admits(ranked[order], order);
                best.set(at, ordinary++ < depth || isFresh || isVaried);
            }
        }
        for (int at = 0; at < lane.size() && fresh.isOpen(); at++) {
            int order = lane.getInt(at);
            if (ranked[order].reserve() && fresh.admits(ranked[order], order)) {
                best.set(at);
            }
        }
        return best;
    }

    /** Takes the number under which each candidate is stored, by its place in the list that was ranked. */
    Pool pool(PoolContent content, int[] numbers) {
        List<PoolEntry> entries = new ArrayList<>(content.orders().length);
        for (int order : content.orders()) {
            float weight = Candidate.sampled(sampleKey[order], content.chance()) ? (float) (1 / content.chance()) : 0;
            entries.add(ranked[order].entry(
                    order,
                    numbers[ranking.indices()[order]],
                    geography,
                    content.groups().size() - 1,
                    weight));
        }
        return new Pool(entries, content.groups());
    }
}
