package hinterland.judgments;

import static java.util.Objects.requireNonNullElse;

import com.twitter.twittertext.Extractor;
import hinterland.base.Hash;
import hinterland.base.Times;
import hinterland.census.Census;
import hinterland.shards.Shards;
import hinterland.sheets.SheetWriter;
import hinterland.text.Tokenizer;
import hinterland.tweets.Account;
import hinterland.tweets.Tweet;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A batch of tweets to be labelled. Mechanical Turk pastes a cell into its page as HTML, and refuses a file with
 * characters beyond the basic plane, so the text is written as HTML with those as numbered entities.
 */
public final class Tasks {
    private static final String QUESTION = "How many hashtags does this tweet contain?";
    private static final Pattern ENTITY = Pattern.compile("&#(\\d{1,6});");

    /** The paper's datasets. It found that filtering leaves judges unable to tell spam, and advises against it. */
    public enum TaskFilter {
        NONE,
        /** Over 70 characters, with a link and a hashtag, and with no mention. */
        D2,
        /** Two or more words and a link, from 250 followers up, and not opening with a mention. */
        D3;

        boolean admits(Tweet tweet) {
            String text = tweet.text();
            return switch (this) {
                case NONE -> true;
                case D2 ->
                    text.codePointCount(0, text.length()) > 70
                            && !tweet.links().isEmpty()
                            && !tweet.hashtags().isEmpty()
                            && tweet.mentions().isEmpty();
                case D3 ->
                    Tokenizer.of(text).size() >= 2
                            && !tweet.links().isEmpty()
                            && tweet.author().followers() >= 250
                            && !text.startsWith("@");
            };
        }
    }

    private Tasks() {}

    /** A uniform sample of the candidates, each with an id of its own, in random order. */
    public static List<Tweet> draw(Shards shards, Census census, int size, TaskFilter filter, long seed) {
        var lowest = new TreeMap<Long, Tweet>();
        shards.select(
                i -> census.has(i, Census.CANDIDATE),
                (i, tweet) -> Optional.of(tweet).filter(filter::admits),
                (admitted, i) -> {
                    admitted.ifPresent(tweet -> lowest.putIfAbsent(Hash.of(seed, Hash.of(tweet.id())), tweet));
                    if (lowest.size() > size) {
                        lowest.pollLastEntry();
                    }
                });
        return List.copyOf(lowest.values());
    }

    /** The columns after the answer are for {@code interest train}, which then needs no dump beside the results. */
    public static void write(List<Tweet> tweets, UnaryOperator<String> escape, Appendable out) {
        var sheet = new SheetWriter(out);
        sheet.row(
                "tweet_id",
                "text",
                "handle",
                "hashtag_question",
                LabelColumns.HASHTAG_COUNT,
                "followers",
                "tweet_time",
                "lang");
        for (Tweet tweet : tweets) {
            Account author = tweet.author();
            sheet.row(
                    escape.apply(tweet.id()),
                    escape.apply(tweet.text()),
                    escape.apply(requireNonNullElse(author.handle(), "")),
                    QUESTION,
                    new Extractor().extractHashtags(tweet.text()).size(),
                    author.followers() == Account.UNKNOWN ? null : author.followers(),
                    tweet.createdAt() == Tweet.NO_TIME ? null : Times.iso(tweet.createdAt()),
                    escape.apply(requireNonNullElse(tweet.language(), "")));
        }
    }

    /** Also escapes line breaks, and the signs that would open a formula, so that a cell needs no other guard. */
    public static String html(String text) {
        var html = new StringBuilder();
        text.codePoints().forEach(c -> {
            boolean opening = html.isEmpty() || html.charAt(html.length() - 1) == ';';
            if (c < ' '
                    || c >= Character.MIN_SURROGATE
                    || "\"'".indexOf(c) >= 0
                    || (opening && "=+-@".indexOf(c) >= 0)) {
                html.append("&#").append(c).append(';');
            } else {
                html.append(c == '&' ? "&amp;" : c == '<' ? "&lt;" : c == '>' ? "&gt;" : Character.toString(c));
            }
        });
        return html.toString();
    }

    /** Undoes the numbered entities. The three named ones are those of any dump, whose reader undoes them. */
    public static String unnumbered(String html) {
        return ENTITY.matcher(html)
                .replaceAll(entity -> Matcher.quoteReplacement(Character.toString(Integer.parseInt(entity.group(1)))));
    }
}
