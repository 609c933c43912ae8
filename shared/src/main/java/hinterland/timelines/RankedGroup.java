package hinterland.timelines;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;

/** The entries of one group in one period, in the order in which the method prefers them. */
final class RankedGroup {
    /** The cost of an entry that has been picked. */
    static final int TAKEN = Integer.MAX_VALUE;

    final int group;
    final int period;
    final List<PoolEntry> entries = new ArrayList<>();

    private int head = -1;
    private int headCost;

    RankedGroup(int group, int period) {
        this.group = group;
        this.period = period;
    }

    /**
     * Moves to the first entry of least cost, and returns whether one is left. Costs only ever rise, so a head whose
     * cost is unchanged stays, and the walk ends at the first entry that costs as little as the last head did.
     */
    boolean advance(ToIntFunction<PoolEntry> cost) {
        if (head < 0 || (headCost != TAKEN && cost.applyAsInt(head()) != headCost)) {
            int floor = headCost;
            headCost = TAKEN;
            head = 0;
            for (int k = 0; k < entries.size() && headCost > floor; k++) {
                int next = cost.applyAsInt(entries.get(k));
                if (next < headCost) {
                    head = k;
                    headCost = next;
                }
            }
        }
        return headCost != TAKEN;
    }

    PoolEntry head() {
        return entries.get(head);
    }

    int headCost() {
        return headCost;
    }
}
