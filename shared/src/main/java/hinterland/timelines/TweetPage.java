package hinterland.timelines;

import static java.util.Objects.requireNonNullElse;

import hinterland.base.BinaryReader;
import hinterland.base.BinaryWriter;
import hinterland.base.Deflated;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Consecutive cards in one item. Several together compress well, and fill the kilobytes that DynamoDB bills. */
public record TweetPage(List<ServedTweet> cards) {
    public static final int CARDS = 16;

    public static String itemName(int card) {
        return "cards/" + card / CARDS;
    }

    public byte[] toBytes() {
        var out = new BinaryWriter(400 * CARDS).number(cards.size());
        for (ServedTweet card : cards) {
            out.text(card.id()).text(card.text()).text(card.createdAt()).text(card.url());
            out.number(card.retweets()).number(tenThousandths(card.interest()));
            out.text(card.region()).text(card.regionBasis()).number(tenThousandths(card.confidence()));
            ServedTweet.Author author = card.author();
            out.text(author.id()).text(author.handle()).text(author.name()).text(author.location());
            out.number(requireNonNullElse(author.followers(), -1));
            out.flag(card.reconstructed()).texts(card.strengths());
        }
        return Deflated.of(out.toBytes());
    }

    static TweetPage of(byte[] bytes) {
        var in = new BinaryReader(Deflated.inflate(bytes));
        return new TweetPage(in.list(card -> new ServedTweet(
                in.text(),
                in.text(),
                in.textOrNull(),
                in.textOrNull(),
                in.integer(),
                share(in),
                in.textOrNull(),
                in.textOrNull(),
                share(in),
                new ServedTweet.Author(in.textOrNull(), in.textOrNull(), in.textOrNull(), in.textOrNull(), count(in)),
                in.flag(),
                in.texts())));
    }

    private static long tenThousandths(@Nullable Double share) {
        return share == null ? -1 : Math.round(share * 1e4);
    }

    private static @Nullable Double share(BinaryReader in) {
        Integer count = count(in);
        return count == null ? null : count / 1e4;
    }

    private static @Nullable Integer count(BinaryReader in) {
        int count = in.integer();
        return count < 0 ? null : count;
    }
}
