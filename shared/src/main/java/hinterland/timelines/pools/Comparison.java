package hinterland.timelines.pools;

import hinterland.base.Geodiversity;
import hinterland.timelines.GreedyFilter;
import hinterland.timelines.Method;
import hinterland.timelines.Pick;
import hinterland.timelines.Pool;
import hinterland.timelines.PoolEntry;
import hinterland.timelines.Query;
import hinterland.timelines.ServingManifest;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The methods side by side, as in Figure 2 of Graells-Garrido and Lalmas.
 *
 * @param eventGeodiversity of all the event's placed tweets
 */
public record Comparison(double eventGeodiversity, int[] sizes, List<Curve> methods) {
    /** Each is a timeline to pick, in every build. */
    private static final int SEEDS = 25;

    private static final int LONGEST = 100;
    private static final int STEP = 5;

    /**
     * One method's figures at each size. Those of {@code diverse} are means over many seeds.
     *
     * @param jaccard the tweets shared with {@code popular}, over those in either
     */
    public record Curve(Method method, double[] geodiversity, double[] jaccard) {}

    public static Comparison of(Pool pool, ServingManifest manifest, int[] tweetsByRegion) {
        int regions = manifest.regions().size();
        int[] sizes =
                IntStream.rangeClosed(1, LONGEST / STEP).map(k -> k * STEP).toArray();
        List<PoolEntry> popular = timeline(Method.POPULAR, 0, pool, manifest);
        List<Curve> curves = new ArrayList<>();
        for (Method method : Method.values()) {
            List<List<PoolEntry>> runs = IntStream.range(0, method == Method.DIVERSE ? SEEDS : 1)
                    .parallel()
                    .mapToObj(seed -> timeline(method, seed, pool, manifest))
                    .toList();
            curves.add(new Curve(
                    method,
                    means(
                            sizes,
                            runs,
                            (run, size) -> Geodiversity.of(
                                    run.stream()
                                            .limit(size)
                                            .mapToInt(PoolEntry::group)
                                            .filter(group -> group < regions),
                                    regions)),
                    means(sizes, runs, (run, size) -> jaccard(run, popular, size))));
        }
        return new Comparison(Geodiversity.of(tweetsByRegion), sizes, curves);
    }

    /** The filter is greedy, so a shorter timeline is the start of a longer one. */
    private static List<PoolEntry> timeline(Method method, int seed, Pool pool, ServingManifest manifest) {
        Query query = Query.parse(Map.of(
                "method",
                List.of(method.name()),
                "rank",
                List.of("retweets"),
                "size",
                List.of(String.valueOf(LONGEST)),
                "seed",
                List.of(String.valueOf(seed))));
        return GreedyFilter.select(query, pool, manifest).picks().stream()
                .map(Pick::entry)
                .toList();
    }

    private static double[] means(
            int[] sizes, List<List<PoolEntry>> runs, ToDoubleBiFunction<List<PoolEntry>, Integer> figure) {
        return Arrays.stream(sizes)
                .mapToDouble(size -> runs.stream()
                                .mapToDouble(run -> figure.applyAsDouble(run, size))
                                .sum()
                        / runs.size())
                .toArray();
    }

    private static double jaccard(List<PoolEntry> a, List<PoolEntry> b, int size) {
        int both = Math.min(a.size(), size) + Math.min(b.size(), size);
        int union = IntOpenHashSet.toSet(
                        Stream.concat(a.stream().limit(size), b.stream().limit(size))
                                .mapToInt(PoolEntry::order))
                .size();
        return union == 0 ? 0 : (double) (both - union) / union;
    }
}
