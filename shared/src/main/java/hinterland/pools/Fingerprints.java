package hinterland.pools;

import hinterland.base.Hash;
import hinterland.text.WordList;
import hinterland.tweets.Account;
import hinterland.tweets.Tweet;
import java.util.Set;
import java.util.regex.Pattern;

/** The hashes by which the filter tells tweets apart. */
final class Fingerprints {
    /** Copies differ at their ends, in tags, in "via" and in where they were cut. */
    private static final int COMPARED_LETTERS = 80;

    private static final Pattern DRESSING =
            Pattern.compile("^https?://(?:www\\.)?|[?&](?:utm_\\w+|fbclid|ref_src)=[^&#]*|#.*$");

    private Fingerprints() {}

    /** The paper's features, but for the region: link, time, hashtags, followers, their ratio, tweets and retweets. */
    static int vector(Tweet tweet, int bucket, int retweets) {
        Account author = tweet.author();
        long hashtags = 0;
        for (String hashtag : tweet.hashtags().size() > 1 ? Set.copyOf(tweet.hashtags()) : tweet.hashtags()) {
            hashtags += Hash.of(hashtag);
        }
        double ratio = author.followers() == Account.UNKNOWN || author.friends() == Account.UNKNOWN
                ? Account.UNKNOWN
                : (double) author.followers() / Math.max(1, author.friends());
        long bins = tweet.links().isEmpty() ? 0 : 1;
        for (double count : new double[] {author.followers(), ratio, author.tweets(), retweets}) {
            bins = bins << 6 | (count < 0 ? 63 : (int) Math.log(1 + count));
        }
        return (int) Hash.of(Hash.of(bins, bucket), hashtags);
    }

    /** Equal for texts that open with the same words, whatever their case, accents, mentions and links. */
    static int text(Tweet tweet, WordList words) {
        long hash = words.isEmpty() ? Hash.of(tweet.text()) : 0;
        int letters = 0;
        for (int k = 0; k < words.size() && letters < COMPARED_LETTERS; k++) {
            hash = Hash.of(hash, words.code(k));
            letters += words.length(k);
        }
        return (int) hash | 1;
    }

    /** The first link, without its scheme and tracking parameters, or 0. */
    static int link(Tweet tweet) {
        if (tweet.links().isEmpty()) {
            return 0;
        }
        String bare = DRESSING.matcher(tweet.links().get(0)).replaceAll("");
        return (int) Hash.of(bare.endsWith("/") ? bare.substring(0, bare.length() - 1) : bare) | 1;
    }
}
