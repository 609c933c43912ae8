package hinterland.timelines;

import static java.util.Objects.requireNonNullElse;

import hinterland.base.BinaryReader;
import hinterland.base.BinaryWriter;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A tweet as it is served and exported.
 *
 * @param interest the interest model's probability
 * @param confidence the probability of a region that is inferred, or rests on one geotag
 * @param reconstructed whether it was rebuilt from a retweet's text, in which case its link leads to that retweet
 * @param firstSeen whether its time is only that of the earliest retweet collected, and so may be hours late
 * @param story the id of its story in the report
 * @param flags the reasons to keep it in reserve
 * @param strengths the features that raised its interest most, in English and then as codes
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
        boolean firstSeen,
        @Nullable Integer story,
        List<String> flags,
        List<String> strengths,
        List<String> strengthCodes) {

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
                id,
                text,
                createdAt,
                url,
                retweets,
                interest,
                code,
                basis,
                null,
                author,
                reconstructed,
                firstSeen,
                story,
                flags,
                strengths,
                strengthCodes);
    }

    /** Whether its region is a model's guess, and so must not be stated as a fact. */
    public boolean regionIsGuessed() {
        return "inferred".equals(regionBasis) || "content".equals(regionBasis);
    }

    public byte[] toBytes() {
        var out = new BinaryWriter(512);
        out.text(id).text(text).text(createdAt).text(url);
        out.number(retweets).number(tenThousandths(interest));
        out.text(region).text(regionBasis).number(tenThousandths(confidence));
        out.text(author.id()).text(author.handle()).text(author.name()).text(author.location());
        out.number(requireNonNullElse(author.followers(), -1));
        out.flag(reconstructed)
                .flag(firstSeen)
                .number(requireNonNullElse(story, -1))
                .texts(flags)
                .texts(strengths)
                .texts(strengthCodes);

        return out.toBytes();
    }

    static ServedTweet of(byte[] bytes) {
        var in = new BinaryReader(bytes);
        return new ServedTweet(
                in.text(),
                in.text(),
                in.textOrNull(),
                in.textOrNull(),
                in.integer(),
                share(in),
                in.textOrNull(),
                in.textOrNull(),
                share(in),
                new Author(in.textOrNull(), in.textOrNull(), in.textOrNull(), in.textOrNull(), count(in)),
                in.flag(),
                in.flag(),
                count(in),
                in.texts(),
                in.texts(),
                in.texts());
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
