package hinterland.shards;

import hinterland.base.BinaryReader;
import hinterland.base.BinaryWriter;
import hinterland.places.ProfilePrivacy;
import hinterland.tweets.Account;
import hinterland.tweets.Geotag;
import hinterland.tweets.Mention;
import hinterland.tweets.Tweet;
import org.jspecify.annotations.Nullable;

/** One tweet's own fields in binary. Coordinates are kept to two decimals, about a kilometre. */
final class TweetCodec {
    private static final int NO_COORDINATE = 100_000;

    private TweetCodec() {}

    static void write(Tweet tweet, BinaryWriter out) {
        Account author = tweet.author();
        out.text(tweet.id())
                .number(tweet.createdAt())
                .number(tweet.observedAt() - tweet.createdAt())
                .text(tweet.text());
        out.text(author.id()).text(author.handle()).text(author.name());
        out.text(blurred(author.location())).text(author.bio());
        out.number(author.followers()).number(author.friends()).number(author.tweets());
        out.number(tweet.retweets()).text(tweet.language());
        out.texts(tweet.hashtags()).texts(tweet.links());
        out.number(tweet.mentions().size());
        tweet.mentions().forEach(mention -> write(mention, out));
        out.flag(tweet.repliesTo() != null);
        if (tweet.repliesTo() != null) {
            write(tweet.repliesTo(), out);
        }
        Geotag tag = tweet.geotag();
        out.flag(tag != null);
        if (tag != null) {
            out.text(tag.place()).text(tag.country());
            out.number(hundredths(tag.latitude())).number(hundredths(tag.longitude()));
        }
        out.text(tweet.url()).flag(tweet.reconstructed());
    }

    static Tweet read(BinaryReader in, @Nullable Tweet retweeted, @Nullable Tweet quoted) {
        String id = in.text();
        long createdAt = in.number();
        return new Tweet(
                id,
                createdAt,
                createdAt + in.number(),
                in.text(),
                account(in),
                in.integer(),
                in.textOrNull(),
                in.texts(),
                in.texts(),
                in.list(TweetCodec::mention),
                in.flag() ? mention(in) : null,
                retweeted,
                quoted,
                in.flag() ? new Geotag(in.textOrNull(), in.textOrNull(), degrees(in), degrees(in)) : null,
                in.textOrNull(),
                in.flag(),
                null);
    }

    private static void write(Mention mention, BinaryWriter out) {
        out.text(mention.id()).text(mention.handle());
    }

    private static Mention mention(BinaryReader in) {
        return new Mention(in.textOrNull(), in.textOrNull());
    }

    private static Account account(BinaryReader in) {
        return new Account(
                in.textOrNull(),
                in.textOrNull(),
                in.textOrNull(),
                blurred(in.textOrNull()), // Format 1 kept some notations whole.
                in.textOrNull(),
                in.integer(),
                in.integer(),
                in.integer());
    }

    private static @Nullable String blurred(@Nullable String location) {
        return location == null ? null : ProfilePrivacy.blurred(location);
    }

    private static long hundredths(double degrees) {
        return Double.isNaN(degrees) ? NO_COORDINATE : Math.round(degrees * 100);
    }

    private static double degrees(BinaryReader in) {
        long hundredths = in.number();
        return hundredths == NO_COORDINATE ? Double.NaN : hundredths / 100.0;
    }
}
