package hinterland.events.derived;

import hinterland.base.columnar.ParquetColumns;
import hinterland.base.tweets.Flag;
import hinterland.base.tweets.Tweet;
import hinterland.interest.TweetFeatures;
import hinterland.interest.wording.TextFlags;
import java.util.function.Function;

/** The columns of a shard that depend on rules and word lists. A build works them out again when those have changed. */
public final class DerivedColumns {
    /** A digest of the rules and the lists. {@code DerivedColumnsTest} fails when it is out of date, and gives the new one. */
    public static final int VERSION = 1923551681;

    public static final String NAMES = """
            words, word_count, length, length_without_mentions, has_mention, has_link, starts_with_rt, alphanumeric,
            capitalized, misspelled, flags, wording, text_key, link_key""";

    /**
     * What those of one row are taken from.
     *
     * @param cut whether a platform or a spreadsheet cut the text
     */
    public record Derived(Tweet tweet, TextAnalysis analysis, boolean cut) {
        /** The bits of the flags that need nothing but the tweet. */
        int flags() {
            return analysis.flags()
                    | Flag.CUT_SHORT.bitIf(tweet.retweeted() == null
                            && cut
                            && TextFlags.breaksOff(tweet.text(), tweet.reconstructed()));
        }
    }

    private DerivedColumns() {}

    public static <T> ParquetColumns<T> addTo(ParquetColumns<T> columns, Function<T, Derived> derived) {
        Function<T, TextAnalysis> text = row -> derived.apply(row).analysis();
        Function<T, TweetFeatures> form = row -> text.apply(row).features();
        return columns.int32("derived_by", row -> VERSION)
                .text("words", row -> text.apply(row).words())
                .int32("word_count", row -> form.apply(row).words())
                .int32("length", row -> form.apply(row).length())
                .int32("length_without_mentions", row -> form.apply(row).lengthWithoutMentions())
                .bool("has_mention", row -> form.apply(row).hasMention())
                .bool("has_link", row -> form.apply(row).hasLink())
                .bool("starts_with_rt", row -> form.apply(row).startsWithRt())
                .float32("alphanumeric", row -> form.apply(row).alphanumeric())
                .float32("capitalized", row -> form.apply(row).capitalized())
                .float32("misspelled", row -> form.apply(row).misspelled())
                .int32("flags", row -> derived.apply(row).flags())
                .text("wording", row -> form.apply(row).signs())
                .int32("text_key", row -> text.apply(row).textKey())
                .int32("link_key", row -> text.apply(row).linkKey());
    }
}
