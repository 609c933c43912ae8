package hinterland.pools;

import hinterland.base.Json;
import hinterland.base.Shares;
import hinterland.base.Times;
import hinterland.census.Basis;
import hinterland.census.Census;
import hinterland.census.Survey;
import hinterland.inference.Placements;
import hinterland.interest.InterestScorer;
import hinterland.timelines.ServedTweet;
import hinterland.tweets.Account;
import hinterland.tweets.Tweet;
import java.util.List;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Turns observations into the tweets that users see.
 *
 * @param sources by observation. An id that its source cannot vouch for would link to another tweet.
 */
public record Cards(
        Placements placements, InterestScorer scorer, List<String> regions, IntFunction<Survey.Source> sources) {
    private static final Pattern NUMERIC = Pattern.compile("[0-9]{1,20}");
    private static final Pattern HANDLE = Pattern.compile("\\w{1,50}");
    private static final Pattern WEB = Pattern.compile("https?://\\S+");

    public ServedTweet of(int observation, Tweet tweet) {
        Census census = placements.census();
        int account = census.author()[observation];
        Basis basis = placements.basis(account);
        Account author = tweet.author();
        InterestScorer.InterestScore score = scorer.explain(tweet);
        return new ServedTweet(
                tweet.id(),
                tweet.text(),
                tweet.createdAt() == Tweet.NO_TIME ? null : Times.iso(tweet.createdAt()),
                url(tweet, sources.apply(observation)),
                census.retweets()[observation],
                Shares.rounded(score.interest()),
                basis == null ? null : regions.get(placements.region()[account]),
                basis == null ? null : Json.name(basis),
                placements.confidenceOf(account),
                new ServedTweet.Author(
                        author.id(),
                        author.handle(),
                        author.name(),
                        author.location(),
                        author.followers() == Account.UNKNOWN ? null : author.followers()),
                tweet.reconstructed(),
                score.strengths());
    }

    private static @Nullable String url(Tweet tweet, Survey.Source source) {
        if (tweet.url() != null) {
            String id = tweet.url().substring(tweet.url().lastIndexOf('/') + 1);
            return (!tweet.reconstructed() || source.vouchesFor(id))
                            && WEB.matcher(tweet.url()).matches()
                    ? tweet.url()
                    : null;
        }
        String handle = tweet.author().handle();
        String account = handle != null && HANDLE.matcher(handle).matches() ? handle : "i";
        return source.vouchesFor(tweet.id()) && NUMERIC.matcher(tweet.id()).matches()
                ? "https://x.com/" + account + "/status/" + tweet.id()
                : null;
    }
}
