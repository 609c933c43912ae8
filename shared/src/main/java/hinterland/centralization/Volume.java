package hinterland.centralization;

import hinterland.base.Geodiversity;
import hinterland.base.Times;
import hinterland.census.Census;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.TreeMap;

/**
 * The kept tweets and their geodiversity over time, from Figure 2 of Graells-Garrido and Lalmas.
 *
 * @param points one for each step that has tweets
 */
public record Volume(int stepSeconds, List<VolumePoint> points) {
    private static final int MOST_POINTS = 300;
    /** In buckets of five minutes: up to an hour, a day, a week, a month and a year. */
    private static final int[] STEPS = {1, 2, 3, 6, 12, 36, 72, 144, 288, 2016, 8640, 103_680};

    /** Of the step's {@code tweets}, {@code placed} have a region and {@code hub} are from the hub. */
    public record VolumePoint(String time, int tweets, int placed, int hub, double geodiversity) {}

    /** Counts by each account's {@code region}, which is negative for those with none. */
    public static Volume of(Census census, int[] region, int regions, int hub) {
        var byBucket = new Int2ObjectOpenHashMap<IntList>();
        census.observations(Census.KEPT)
                .filter(i -> census.bucket()[i] != Times.UNDATED)
                .forEach(i -> byBucket.computeIfAbsent(census.bucket()[i], (int bucket) -> new IntArrayList())
                        .add(region[census.author()[i]]));
        int step = step(byBucket.keySet().intStream().sorted().toArray());
        var byStep = new TreeMap<Integer, int[]>();
        byBucket.forEach((bucket, tweets) -> {
            int[] counts = byStep.computeIfAbsent(Math.floorDiv(bucket, step), unseen -> new int[regions + 1]);
            tweets.intStream().forEach(where -> counts[where < 0 ? regions : where]++);
        });
        List<VolumePoint> points = new ArrayList<>();
        byStep.forEach((number, counts) -> {
            int tweets = Arrays.stream(counts).sum();
            points.add(new VolumePoint(
                    Times.iso((long) number * step * Times.BUCKET_SECONDS),
                    tweets,
                    tweets - counts[regions],
                    counts[hub],
                    Geodiversity.of(Arrays.copyOf(counts, regions))));
        });
        return new Volume(step * Times.BUCKET_SECONDS, points);
    }

    /** The finest step that draws the event in few enough points. A stray old tweet does not coarsen it. */
    private static int step(int[] buckets) {
        int strays = buckets.length / 50;
        int span = buckets.length == 0 ? 0 : buckets[buckets.length - 1 - strays] - buckets[strays];
        return Arrays.stream(STEPS)
                .filter(step -> span / step < MOST_POINTS)
                .findFirst()
                .orElse(STEPS[STEPS.length - 1]);
    }
}
