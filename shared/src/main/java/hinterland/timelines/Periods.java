package hinterland.timelines;

import static java.util.Comparator.comparingInt;

import hinterland.base.Times;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.List;

/** Ten periods with equal numbers of candidates, estimated from a pool's uniform sample. */
public record Periods(int[] lastBuckets) {
    public static final int COUNT = 10;

    static final Periods ONE = new Periods(new int[0]);

    static Periods of(List<PoolEntry> entries) {
        List<PoolEntry> sample = entries.stream()
                .filter(entry -> entry.weight() > 0 && entry.bucket() != Times.UNDATED)
                .sorted(comparingInt(PoolEntry::bucket))
                .toList();
        double total = sample.stream().mapToDouble(PoolEntry::weight).sum();
        var ends = new IntArrayList();
        double sum = 0;
        for (PoolEntry entry : sample) {
            sum += entry.weight();
            while (ends.size() < COUNT - 1 && sum * COUNT >= total * (ends.size() + 1)) {
                ends.add(entry.bucket());
            }
        }
        return new Periods(ends.toIntArray());
    }

    /** Tweets with no time count with the first period. */
    public int of(int bucket) {
        int period = 0;
        while (period < lastBuckets.length && bucket > lastBuckets[period]) {
            period++;
        }
        return period;
    }
}
