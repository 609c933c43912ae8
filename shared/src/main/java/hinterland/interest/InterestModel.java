package hinterland.interest;

import hinterland.base.Json;
import java.util.List;
import java.util.SortedMap;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/**
 * A logistic regression on the {@link Feature}s, and on words if they won on held-out tweets, with what it was trained on
 * and how it scored.
 *
 * @param version of the program that trained it
 * @param threshold the probability from which a tweet is called interesting, chosen on held-out tweets
 * @param paperKappa Fleiss' kappa with the labels of the 13 features alone, in ten-fold cross-validation
 * @param kappa the same for this model
 * @param windowDays how far back BM25 looks, if a query log was given
 * @param bm25 the paper's Figure 1
 * @param words each token's weight
 */
public record InterestModel(
        int format,
        String name,
        String version,
        List<Provenance> trainedOn,
        int tweets,
        int interesting,
        List<Coefficient> features,
        double bias,
        double threshold,
        double paperKappa,
        double kappa,
        @Nullable Integer windowDays,
        List<FeatureCorrelation> bm25,
        SortedMap<String, Double> words) {
    public static final String DEFAULT = "default";

    /** A file of labels, with its judges' agreement where it has judges. */
    public record Provenance(
            String file, int tweets, @Nullable Double alpha) {}

    /**
     * A feature's part. It enters as (input − mean) / scale, cut off at ±3, and as 0 where a tweet lacks it.
     *
     * @param pearson its correlation with the mean rating
     * @param absent whether no training tweet had it
     */
    public record Coefficient(
            Feature name, @Nullable Double pearson, boolean absent, double mean, double scale, double weight) {
        /** In standard deviations. Without it, a post of thousands of characters would win on length alone. */
        private static final double FARTHEST = 3;

        double standardized(double value) {
            return Double.isNaN(value)
                    ? 0
                    : Math.max(-FARTHEST, Math.min(FARTHEST, (name.input(value) - mean) / scale));
        }
    }

    /** BM25's correlation with the mean rating, over the {@code tweets} that have a query in their window. */
    public record FeatureCorrelation(
            String log,
            int windowDays,
            int tweets,
            @Nullable Double pearson) {}

    /** Whether it needs a tweet's text, besides the features that shards hold. */
    public boolean readsWords() {
        return !words.isEmpty();
    }

    /** Whether it was fitted to the tweets of built events, and so can judge them alone. */
    public boolean knowsRelevance() {
        return features.stream().anyMatch(feature -> feature.name() == Feature.RELEVANCE && !feature.absent());
    }

    /** Whether it needs the text where there is a log of queries to match it with. */
    public boolean readsQueries() {
        return windowDays != null;
    }

    /** The model that ships. Its training data is credited in CREDITS.txt beside it. */
    public static byte[] bundled() {
        return Uncheck.get(() -> IOUtils.toByteArray(InterestModel.class.getResource("default.json")));
    }

    public static InterestModel parse(byte[] json) {
        return Json.readStored(json, InterestModel.class);
    }
}
