package hinterland.timelines;

import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;

/** The entries of one group in one period, in the order in which the method prefers them. */
final class RankedGroup {
    final int group;
    final int period;
    final List<PoolEntry> entries;

    private int head = -1;
    private PickCost headCost = PickCost.LEAST;
    private boolean spent;

    /** By entry: its worth when that was last worked out. */
    private double[] lastWorth = {};

    /** That of the last entry to be found the worthiest. */
    private double lastMost = Double.POSITIVE_INFINITY;

    RankedGroup(int group, int period, List<PoolEntry> entries) {
        this.entries = entries;
        this.group = group;
        this.period = period;
    }

    /**
     * Moves to the first entry of least cost, and returns whether one is left. Costs only ever rise, so a head whose
     * cost is unchanged stays, and the walk ends at the first entry that costs as little as the last head did.
     */
    boolean advance(Predicate<PoolEntry> taken, Function<PoolEntry, PickCost> cost) {
        if (!spent && (head < 0 || taken.test(head()) || !cost.apply(head()).equals(headCost))) {
            PickCost floor = headCost;
            lastMost = Double.POSITIVE_INFINITY;
            spent = true;
            for (int k = 0; k < entries.size() && (spent || headCost.compareTo(floor) > 0); k++) {
                PickCost next = taken.test(entries.get(k)) ? null : cost.apply(entries.get(k));
                if (next != null && (spent || next.compareTo(headCost) < 0)) {
                    head = k;
                    headCost = next;
                    spent = false;
                }
            }
            if (!headCost.isHeldBackLike(floor)) {
                lastWorth = new double[0];
            }
        }
        return !spent;
    }

    /**
     * The allowed entry of most worth. Of equals it is the head, which must be allowed, or else the first. Worth only ever
     * falls, so an entry that was worth too little last time is passed over: Minoux's lazy greedy rule. So is one that
     * was not allowed, until the head is held back more.
     */
    PoolEntry worthiest(ToDoubleFunction<PoolEntry> worth, Predicate<PoolEntry> allowed) {
        if (lastWorth.length == 0) {
            lastWorth = entries.stream().mapToDouble(worth).toArray();
        }
        PoolEntry best = head();
        double most = worth.applyAsDouble(best);
        for (int k = 0; k < lastWorth.length; k++) {
            if (lastWorth[k] > most) {
                PoolEntry entry = entries.get(k);
                lastWorth[k] = worth.applyAsDouble(entry);
                if (lastWorth[k] > most && allowed.test(entry)) {
                    best = entry;
                    most = lastWorth[k];
                } else if (lastWorth[k] > most) {
                    lastWorth[k] = Double.NEGATIVE_INFINITY;
                }
            }
        }
        lastMost = most;
        return best;
    }

    /** Whether {@link #worthiest} might now give more than that. */
    boolean mayExceed(double worth) {
        return lastMost > worth;
    }

    PoolEntry head() {
        return entries.get(head);
    }

    PickCost headCost() {
        return headCost;
    }
}
