package hinterland.pools;

import hinterland.timelines.Query;
import it.unimi.dsi.fastutil.ints.Int2IntMap;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;

/** One division of time into cells, with counts of all the candidates so far in each. A <i>lane</i> is one group in one cell. */
final class CellGrid {
    static final int NO_CELL = -1;

    final PoolSize size;
    final int cells;
    final int groups;
    private final Int2IntMap cellOfBucket = new Int2IntOpenHashMap();
    private final int[] ordinary;
    /** These three are by geography and lane. */
    private final int[][] candidates;

    private final int[][] authors;
    private final long[][] lastAuthor;

    /** Takes every bucket that has a candidate. */
    CellGrid(PoolSize size, int cells, int regions, int[] buckets, IntUnaryOperator cellOf) {
        this.size = size;
        this.cells = cells;
        groups = regions + 1;
        for (int bucket : buckets) {
            cellOfBucket.put(bucket, cellOf.applyAsInt(bucket));
        }
        int geographies = Query.Geography.values().length;
        ordinary = new int[cells];
        candidates = new int[geographies][cells * groups];
        authors = new int[geographies][cells * groups];
        lastAuthor = new long[geographies][cells * groups];
    }

    int cell(int bucket) {
        return cellOfBucket.get(bucket);
    }

    /** An author's candidates must come together. */
    void count(Candidate candidate) {
        int cell = cell(candidate.bucket());
        if (cell != NO_CELL) {
            ordinary[cell] += candidate.reserve() ? 0 : 1;
            count(candidate, cell, Query.Geography.AUTHOR);
            count(candidate, cell, Query.Geography.CONTENT);
        }
    }

    private void count(Candidate candidate, int cell, Query.Geography geography) {
        int by = geography.ordinal();
        int lane = cell * groups + candidate.group(geography, groups - 1);
        if (candidates[by][lane]++ == 0 || lastAuthor[by][lane] != candidate.account()) {
            authors[by][lane]++;
            lastAuthor[by][lane] = candidate.account();
        }
    }

    /** How many of its best each group of a cell may keep. It only falls as candidates are counted. */
    int depth(Query.Geography geography, int cell) {
        return size.depth(Arrays.copyOfRange(candidates[geography.ordinal()], cell * groups, (cell + 1) * groups));
    }

    /** A candidate's chance of being in the cell's uniform sample. It only falls too. */
    double chance(int cell) {
        return Math.min(1, (double) size.sample() / Math.max(1, ordinary[cell]));
    }

    int authors(Query.Geography geography, int lane) {
        return authors[geography.ordinal()][lane];
    }
}
