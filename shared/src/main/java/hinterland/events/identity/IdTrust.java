package hinterland.events.identity;

import static java.util.Objects.requireNonNullElse;

import hinterland.base.Hash;
import hinterland.base.Times;
import hinterland.base.tweets.Account;
import hinterland.base.tweets.Tweet;

/** How far a source's tweet ids can be believed. */
public enum IdTrust {
    /** They are the platform's own. */
    PLATFORM,
    /** They come from a table or from home-made JSON, where short ones are mostly the numbers of rows. */
    HOME_MADE,
    /** They were rounded, so that different tweets may share one. */
    DAMAGED,
    /** They come from a server that the record does not name, as Mastodon's do in format 1. */
    LOCAL;

    /** Twitter's ids passed ten million in 2007. */
    private static final int LONGEST_ROW_NUMBER = 7;

    /** Whether an id is <i>sound</i>: it names one tweet, and leads to it. */
    public boolean vouchesFor(String id) {
        return !Tweet.derived(id)
                && !restsOnHandle(id)
                && (this == PLATFORM || (this == HOME_MADE && id.length() > LONGEST_ROW_NUMBER));
    }

    /** A Bluesky address with a handle in place of the DID is not the post's own, and breaks when the handle changes. */
    private static boolean restsOnHandle(String id) {
        return id.startsWith("at://") && !id.startsWith("at://did:");
    }

    /** Equal for two records that are surely of one tweet. A build also joins copies that lost their ids. */
    public long key(Tweet tweet) {
        long key = Hash.of(requireNonNullElse(tweet.uri(), tweet.id()));
        if (Tweet.derived(tweet.id()) || restsOnHandle(tweet.id()) || vouchesFor(tweet.id())) {
            return key;
        }
        Account author = tweet.author();
        long who = author.handle() != null ? Hash.ofHandle(author.handle()) : Hash.of(String.valueOf(author.id()));
        // A rounded id still holds a time. A row's number does not.
        long when = this == DAMAGED ? 0 : tweet.createdAt() / Times.BUCKET_SECONDS;
        return Hash.of(Hash.of(key, who), Hash.of(Hash.of(tweet.text()), when));
    }
}
