package hinterland.pools;

import hinterland.base.Hash;
import hinterland.timelines.Pool;
import hinterland.timelines.PoolEntry;
import hinterland.timelines.Query;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** Chooses what the pools hold under one ranking and one geography. A candidate's <i>order</i> is its place in it. */
final class Dealer {
    static final int NO_CELL = -1;

    /**
     * One cell's pool, before its cards are numbered.
     *
     * @param orders ascending
     * @param chance of a candidate's being in the uniform sample
     */
    record Hand(int[] orders, double chance, List<Pool.Group> groups) {}

    final Query.Rank rank;
    final Query.Geography geography;

    private final Candidates candidates;
    private final int[] ranking;
    private final int groups;
    private final int primaries;
    // These three are by order.
    private final int[] group;
    private final int[] author;
    private final int[] ticket;

    Dealer(Candidates candidates, int[] ranking, Query.Rank rank, Query.Geography geography, int regions) {
        this.candidates = candidates;
        this.ranking = ranking;
        this.rank = rank;
        this.geography = geography;
        groups = regions + 1;
        primaries =
                (int) Arrays.stream(ranking).filter(k -> !candidates.reserve[k]).count();
        group = Arrays.stream(ranking)
                .map(k -> candidates.region(k, geography))
                .map(region -> region < 0 ? regions : region)
                .toArray();
        author = Arrays.stream(ranking).map(candidates::author).toArray();
        ticket = Arrays.stream(ranking)
                .map(k -> (int) (Hash.of(candidates.id[k], candidates.text[k]) >>> 33))
                .toArray();
    }

    int candidate(int order) {
        return ranking[order];
    }

    /**
     * A hand for each cell.
     *
     * @param cellOf by candidate: its cell, or {@link #NO_CELL}
     * @param forced orders to keep in any case
     */
    List<Hand> deal(int[] cellOf, int cells, Scale scale, BitSet forced) {
        // A counting sort into lanes, one for each cell and group, in each of which the ranking survives.
        int[] laneOf = new int[ranking.length];
        int[] first = new int[cells * groups + 1];
        int[] ordinary = new int[cells];
        for (int order = 0; order < ranking.length; order++) {
            int cell = cellOf[ranking[order]];
            laneOf[order] = cell == NO_CELL ? NO_CELL : cell * groups + group[order];
            if (cell != NO_CELL) {
                first[laneOf[order]]++;
                ordinary[cell] += order < primaries ? 1 : 0;
            }
        }
        Arrays.parallelPrefix(first, Integer::sum);
        int[] orders = new int[first[cells * groups]];
        for (int order = ranking.length - 1; order >= 0; order--) {
            if (laneOf[order] != NO_CELL) {
                orders[--first[laneOf[order]]] = order;
            }
        }
        var lanes = new Lanes(first, orders, forced);
        return IntStream.range(0, cells)
                .mapToObj(cell ->
                        lanes.hand(cell, scale, Math.min(1, (double) scale.sample() / Math.max(1, ordinary[cell]))))
                .toList();
    }

    Pool pool(Hand hand, int[] cardOf) {
        List<PoolEntry> entries = new ArrayList<>(hand.orders().length);
        for (int order : hand.orders()) {
            int k = ranking[order];
            entries.add(new PoolEntry(
                    order,
                    cardOf[k],
                    group[order],
                    candidates.reserve[k],
                    sampled(order, hand.chance()) ? (float) (1 / hand.chance()) : 0,
                    candidates.bucket(k),
                    candidates.vector[k],
                    candidates.census.lot()[author[order]],
                    candidates.handle[k],
                    candidates.id[k],
                    candidates.text[k],
                    candidates.link[k]));
        }
        return new Pool(entries, hand.groups());
    }

    private boolean sampled(int order, double chance) {
        return order < primaries && ticket[order] < chance * 0x1p31;
    }

    private final class Lanes {
        private final int[] first;
        private final int[] orders;
        private final BitSet forced;
        /** By account: one more than the last lane in which it was counted. Lanes are walked in order. */
        private final int[] counted = new int[candidates.census.accounts()];

        Lanes(int[] first, int[] orders, BitSet forced) {
            this.first = first;
            this.orders = orders;
            this.forced = forced;
        }

        Hand hand(int cell, Scale scale, double chance) {
            int[] sizes = new int[groups];
            var leaders = new IntArrayList();
            for (int g = 0; g < groups; g++) {
                int lane = cell * groups + g;
                sizes[g] = first[lane + 1] - first[lane];
                leaders.addElements(leaders.size(), orders, first[lane], Math.min(sizes[g], scale.top()));
            }
            leaders.unstableSort(null);
            int lastOfTop = leaders.size() < scale.top() ? Integer.MAX_VALUE : leaders.getInt(scale.top() - 1);
            IntPredicate owed = order -> order <= lastOfTop || sampled(order, chance) || forced.get(order);
            int depth = scale.depth(sizes);
            var kept = new IntArrayList();
            List<Pool.Group> summaries = new ArrayList<>();
            for (int g = 0; g < groups; g++) {
                summaries.add(walk(cell * groups + g, depth, owed, kept));
            }
            kept.unstableSort(null);
            return new Hand(kept.toIntArray(), chance, summaries);
        }

        /** Keeps a lane's best tweets, its best fresh ones, and its best fresh ones that have a vector of their own. */
        private Pool.Group walk(int lane, int depth, IntPredicate owed, IntList kept) {
            var fresh = new Front(depth, k -> k);
            var varied = new Front(depth, k -> candidates.vector[k]);
            IntSet pooledAuthors = new IntOpenHashSet();
            int horizon = Pool.NO_HORIZON;
            for (int at = first[lane]; at < first[lane + 1]; at++) {
                int order = orders[at];
                boolean isFresh = fresh.admits(order);
                if (varied.admits(order) || isFresh || at - first[lane] < depth || owed.test(order)) {
                    kept.add(order);
                    pooledAuthors.add(author[order]);
                } else {
                    horizon = Math.min(horizon, order);
                }
            }
            int authors = authors(lane);
            return new Pool.Group(authors, authors - pooledAuthors.size(), horizon, Math.max(horizon, varied.horizon));
        }

        private int authors(int lane) {
            int authors = 0;
            for (int at = first[lane]; at < first[lane + 1]; at++) {
                int account = author[orders[at]];
                authors += Integer.signum(lane + 1 - counted[account]);
                counted[account] = lane + 1;
            }
            return authors;
        }
    }

    /** The first tweets of a lane that share no author, text, link or {@code trait} with an earlier one of them. */
    private final class Front {
        /** The order of the first such tweet for which there was no room. */
        int horizon = Pool.NO_HORIZON;

        private final int room;
        private final IntUnaryOperator trait;
        private final IntSet authors = new IntOpenHashSet(4);
        private final IntSet traits = new IntOpenHashSet(4);
        private final IntSet textsAndLinks = new IntOpenHashSet(4);

        Front(int room, IntUnaryOperator trait) {
            this.room = room;
            this.trait = trait;
        }

        boolean admits(int order) {
            if (horizon != Pool.NO_HORIZON || authors.contains(author[order])) {
                return false;
            }
            int k = ranking[order];
            if (traits.contains(trait.applyAsInt(k))
                    || textsAndLinks.contains(candidates.text[k])
                    || (candidates.link[k] != 0 && textsAndLinks.contains(candidates.link[k]))) {
                return false;
            }
            if (authors.size() == room) {
                horizon = order;
                return false;
            }
            authors.add(author[order]);
            traits.add(trait.applyAsInt(k));
            textsAndLinks.add(candidates.text[k]);
            textsAndLinks.add(candidates.link[k]);
            return true;
        }
    }
}
