package hinterland.timelines;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A tweet as it is served and exported.
 *
 * @param interest the interest model's probability
 * @param confidence the inference's probability, where the region is inferred
 * @param reconstructed whether it was rebuilt from a retweet's text, in which case its link leads to that retweet
 * @param strengths the features that raised its interest most
 */
public record ServedTweet(
        String id,
        String text,
        @Nullable String createdAt,
        @Nullable String url,
        int retweets,
        @Nullable Double interest,
        @Nullable String region,
        @Nullable String regionBasis,
        @Nullable Double confidence,
        Author author,
        boolean reconstructed,
        List<String> strengths) {

    public record Author(
            @Nullable String id,
            @Nullable String handle,
            @Nullable String name,
            @Nullable String location,
            @Nullable Integer followers) {}

    /** The same tweet, labelled by the classifier. */
    ServedTweet byContent(@Nullable String code) {
        String basis = code == null ? null : "content";
        return new ServedTweet(
                id, text, createdAt, url, retweets, interest, code, basis, null, author, reconstructed, strengths);
    }
}
