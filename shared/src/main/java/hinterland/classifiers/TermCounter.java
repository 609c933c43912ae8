package hinterland.classifiers;

import hinterland.text.WordKeys;
import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;

/** Counts words by region, on the way to a {@link LocationCorpus}. */
public final class TermCounter {
    private final int regions;
    /** For each word, the region of each of its occurrences. */
    private final Int2ObjectMap<IntArrayList> occurrences = new Int2ObjectOpenHashMap<>();

    private final Int2IntOpenHashMap tweetsWith = new Int2IntOpenHashMap();

    public TermCounter(int regions) {
        this.regions = regions;
    }

    /** Adds one tweet's {@link WordKeys}. */
    public void add(int[] words, int region) {
        SparseVector counts = SparseVector.counting(words.clone());
        for (int k = 0; k < counts.size(); k++) {
            tweetsWith.addTo(counts.indices()[k], 1);
            IntArrayList seen = occurrences.computeIfAbsent(counts.indices()[k], (int word) -> new IntArrayList(1));
            for (int times = (int) counts.values()[k]; times > 0; times--) {
                seen.add(region);
            }
        }
    }

    public LocationCorpus corpus() {
        return new LocationCorpus(
                regions,
                tweetsWith
                        .keySet()
                        .intStream()
                        .filter(word -> tweetsWith.get(word) >= LocationCorpus.FEWEST_TWEETS)
                        .sorted()
                        .mapToObj(word ->
                                new LocationCorpus.Term(word, tweetsWith.get(word), byRegion(occurrences.get(word))))
                        .toList());
    }

    private SparseVector byRegion(IntArrayList seen) {
        float[] frequency = new float[regions];
        seen.forEach((int region) -> frequency[region]++);
        return SparseVector.of(frequency);
    }
}
