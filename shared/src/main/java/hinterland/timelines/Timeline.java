package hinterland.timelines;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A timeline as it is served.
 *
 * @param turns how long a group was sidelined, under that method
 * @param classifier under {@code geography=content}, what labelled the tweets, with its honest {@code accuracy}
 * @param truncated whether the candidates or the stored pool ran out; {@code note} says which, and names any exclusion that matched nothing
 * @param notes the same as {@code note}, one by one
 * @param matches how many tweets have the words searched for
 * @param regionsHeard out of the event's {@code regions}
 */
public record Timeline(
        String event,
        long build,
        Method method,
        Query.Rank rank,
        Query.Geography geography,
        @Nullable Integer turns,
        @Nullable String classifier,
        @Nullable Double accuracy,
        @Nullable String from,
        @Nullable String to,
        boolean truncated,
        @Nullable String note,
        List<Note> notes,
        @Nullable Long matches,
        @Nullable String selection,
        double geodiversity,
        int regionsHeard,
        int regions,
        List<Item> tweets) {

    /** A tweet, with the reason for its pick as a sentence and as codes. */
    public record Item(
            @JsonUnwrapped ServedTweet tweet,
            @Nullable String regionName,
            @Nullable String storyLabel,
            String why,
            Pick.Reason reason,
            Pick.Tier tier,
            boolean retold) {
        /** What pins this tweet and no other with its id. */
        @JsonProperty
        public String key() {
            return TweetKey.of(tweet.id(), tweet.text()).toString();
        }
    }
}
