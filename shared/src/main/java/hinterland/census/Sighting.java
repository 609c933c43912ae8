package hinterland.census;

import hinterland.base.Hash;
import hinterland.base.Times;
import hinterland.places.Location;
import hinterland.shards.Block;
import hinterland.tweets.Account;
import hinterland.tweets.Geotag;
import hinterland.tweets.Tweet;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * An observation reduced to numbers, so that the hashing is done on every core and only the tally on one.
 *
 * @param order sorts observations from earliest to latest
 * @param echo equal for a tweet, its copies, and the reconstruction of it from a retweet's text
 * @param targets the accounts that the tweet mentions or replies to
 */
record Sighting(
        long key,
        long order,
        long echo,
        int flags,
        int bucket,
        int retweets,
        int retweeted,
        int quoted,
        Name author,
        @Nullable String location,
        int geotag,
        List<Name> targets) {

    static final int COLLECTED = 1;
    static final int RECONSTRUCTED = 1 << 1;
    static final int IN_SCOPE = 1 << 2;
    static final int HAS_HANDLE = 1 << 3;
    static final int HAS_NAME = 1 << 4;
    static final int HAS_BIO = 1 << 5;
    static final int HAS_LINK = 1 << 6;
    static final int HAS_HASHTAG = 1 << 7;
    static final int HAS_GEOTAG = 1 << 8;

    /** Its id was rounded, made up or is a row's number. */
    static final int WEAK_ID = 1 << 9;

    static final int ROW_NUMBER = 1 << 10;

    /** A retweet's text keeps at least this much of its original. */
    private static final int ECHO_LENGTH = 100;

    /** How an observation refers to an account: hashes of its id and of its handle, either of which may be absent. */
    record Name(long id, long handleKey, @Nullable String handle) {
        static final long ABSENT = 0;

        static Name of(@Nullable String id, @Nullable String handle) {
            return new Name(id == null ? ABSENT : Hash.of(id), handle == null ? ABSENT : key(handle), handle);
        }

        static long key(String handle) {
            return Hash.of(1, Hash.ofHandle(handle));
        }
    }

    static Sighting of(
            Block block, int observation, Survey.Source source, Scope scope, Function<Geotag, Location> locate) {
        Tweet tweet = block.tweet(observation);
        Account account = tweet.author();
        Name author = Name.of(account.id(), account.handle());
        long key = Hash.of(tweet.id());
        if (source.damagedIds() && !Tweet.derived(tweet.id())) {
            long who = author.handleKey() == Name.ABSENT ? author.id() : author.handleKey();
            key = Hash.of(Hash.of(key, who), Hash.of(tweet.text()));
        }
        if (author.id() == Name.ABSENT && author.handleKey() == Name.ABSENT) {
            // An anonymous tweet's author is nobody else's.
            long own = source.numbersRow(tweet.id()) ? Hash.of(key, Hash.of(tweet.text())) : key;
            author = new Name(own, Name.ABSENT, null);
        }
        int flags = (block.collected(observation) ? COLLECTED : 0)
                | (tweet.reconstructed() ? RECONSTRUCTED : 0)
                | (source.vouchesFor(tweet.id()) ? 0 : WEAK_ID)
                | (source.numbersRow(tweet.id()) ? ROW_NUMBER : 0)
                | (scope.admits(tweet) ? IN_SCOPE : 0)
                | (account.handle() != null ? HAS_HANDLE : 0)
                | (account.name() != null ? HAS_NAME : 0)
                | (account.bio() != null ? HAS_BIO : 0)
                | (tweet.links().isEmpty() ? 0 : HAS_LINK)
                | (tweet.hashtags().isEmpty() ? 0 : HAS_HASHTAG)
                | (tweet.geotag() != null ? HAS_GEOTAG : 0);
        String opening =
                tweet.text().substring(0, Math.min(ECHO_LENGTH, tweet.text().length()));
        return new Sighting(
                key,
                order(tweet, block.checksum(observation)),
                Hash.of(author.handleKey(), opening.strip().hashCode()),
                flags,
                tweet.createdAt() == Tweet.NO_TIME ? Times.UNDATED : (int) (tweet.createdAt() / Times.BUCKET_SECONDS),
                tweet.retweets(),
                block.retweeted(observation),
                block.quoted(observation),
                author,
                account.location(),
                tweet.geotag() == null ? Placing.NOWHERE : Placing.code(locate.apply(tweet.geotag())),
                targets(tweet));
    }

    /**
     * Most dumps do not say when a record was captured. Within one second, the counts that only grow serve as a clock,
     * and then the content, so that the order of uploads never matters.
     */
    private static long order(Tweet tweet, int checksum) {
        long counts = Math.min((long) tweet.retweets() + Math.max(tweet.author().tweets(), 0), (1 << 19) - 1);
        return (tweet.observedAt() << 31) | (counts << 12) | (checksum & 0xfff);
    }

    private static List<Name> targets(Tweet tweet) {
        if (tweet.retweeted() != null || (tweet.mentions().isEmpty() && tweet.repliesTo() == null)) {
            return List.of();
        }
        List<Name> targets = new ArrayList<>(tweet.mentions().size() + 1);
        tweet.mentions().forEach(mention -> targets.add(Name.of(mention.id(), mention.handle())));
        if (tweet.repliesTo() != null) {
            targets.add(Name.of(tweet.repliesTo().id(), tweet.repliesTo().handle()));
        }
        targets.removeIf(name -> name.id() == Name.ABSENT && name.handleKey() == Name.ABSENT);
        return targets;
    }
}
