package hinterland.stories;

import java.util.Arrays;
import java.util.List;

/**
 * How near a text is to the event's topic, as a multiple of the usual text's nearness. A term is topical when the texts
 * that have it resemble the event as a whole and were written while it was busy, and a text when its terms are. So a
 * notice that shares only the search word with the rest scores low, however many such notices there are.
 *
 * @param topicality by term
 * @param usual the median of the sample's scores
 */
record Relevance(float[] topicality, float usual) {
    /** A text's busyness is the number of others within so many seconds. */
    private static final long NEARBY = 6 * 3600;

    /** A rare term is drawn towards 0 as if so many more texts had it, and a text as if it had so many more terms. */
    private static final float DOUBT = 2;

    static Relevance learn(List<SampledText> sample, List<StoryTerms.Vector> texts, StoryTerms terms) {
        double[] busy = busyness(sample);
        float[] core = new float[terms.size()];
        for (int text = 0; text < busy.length; text++) {
            terms.add(texts.get(text), busy[text] * sample.get(text).weight() / busy.length, core);
        }
        float[] topicality = new float[terms.size()];
        int[] having = new int[terms.size()];
        for (int number = 0; number < busy.length; number++) {
            StoryTerms.Vector text = texts.get(number);
            double likeness = 0;
            for (int term : text.terms()) {
                likeness += core[term] * terms.rarity(term) / text.length();
            }
            for (int term : text.terms()) {
                topicality[term] += (float) (likeness * busy[number]);
                having[term]++;
            }
        }
        for (int term = 0; term < having.length; term++) {
            topicality[term] /= having[term] + DOUBT;
        }
        var unscaled = new Relevance(topicality, 1);
        double[] scores = texts.stream().mapToDouble(unscaled::of).sorted().toArray();
        return new Relevance(topicality, scores.length == 0 ? 0 : (float) scores[scores.length / 2]);
    }

    /** From 0 to 1. Texts with no time are all alike. */
    private static double[] busyness(List<SampledText> sample) {
        long[] times = sample.stream().mapToLong(SampledText::created).sorted().toArray();
        int[] near = sample.stream()
                .mapToInt(text -> rank(times, text.created() + NEARBY) - rank(times, text.created() - NEARBY))
                .toArray();
        double most = Arrays.stream(near).max().orElse(1);
        return Arrays.stream(near)
                .mapToDouble(count -> Math.pow(count / most, 0.5f))
                .toArray();
    }

    private static int rank(long[] sorted, long value) {
        int at = Arrays.binarySearch(sorted, value);
        return at < 0 ? -at - 1 : at;
    }

    float of(StoryTerms.Vector text) {
        float sum = 0;
        for (int term : text.terms()) {
            sum += topicality[term];
        }
        return usual == 0 ? 1 : sum / (text.terms().length + DOUBT) / usual;
    }
}
