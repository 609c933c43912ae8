package hinterland.build.corpus;

import hinterland.build.BuildTable;
import hinterland.build.Input;
import hinterland.build.Lifetime;
import hinterland.build.Stage;
import hinterland.build.geolocate.GatherStage;
import hinterland.build.geolocate.LinkStage;
import hinterland.build.geolocate.PlaceStage;
import hinterland.events.Step;
import hinterland.geography.topics.WordCounter;

/** Draws a range of accounts' share of the samples on which the models are trained. No later stage's cost grows past them. */
public final class SampleStage {
    public static final int MOST_EXAMPLES = 20_000;
    private static final int MOST_CORPUS_TWEETS = 300_000;
    private static final int MOST_WORD_TWEETS = 150_000;

    /** Someone with fewer followers can hardly expect to be named in the press. */
    private static final int FEWEST_FOLLOWERS = 1000;

    /** Where the dumps do not give an account's followers, so many mentions make it public. */
    private static final int FEWEST_MENTIONS = 25;

    private static final Input CORPUS_SHARE = Input.value(
            "corpus_share",
            "SELECT %d / greatest(sum(corpus_tweets), 1) FROM account_counts WHERE region >= 0"
                    .formatted(MOST_CORPUS_TWEETS),
            PlaceStage.ACCOUNT_COUNTS.all());

    /** More examples are drawn than are used, so that chance never leaves too few. */
    private static final Input EXAMPLE_SHARE = Input.value(
            "example_share",
            "SELECT 1.1 * %d / greatest(sum(example_tweets), 1) FROM account_counts WHERE region >= 0"
                    .formatted(MOST_EXAMPLES),
            PlaceStage.ACCOUNT_COUNTS.all());

    /** Tweets that name no author may all be one {@code writer}'s if they give the same location. */
    private static final Input KNOWN_POSTS =
            Input.view("known_posts", """
            SELECT tweet, account, region, kept, candidate, words, pointers, text_key, is_reply, addresses_someone,
                   if(id IS NULL AND handle IS NULL AND location IS NOT NULL, (hash(location) >> 1)::BIGINT, account) AS writer
            FROM posts JOIN accounts USING (account) WHERE region >= 0""", GatherStage.POSTS.own(), PlaceStage.ACCOUNTS.own());

    /** The regions' documents are made of tweets without retweets, replies or mentions. */
    private static final String IN_CORPUS = "NOT addresses_someone AND drawn(tweet, getvariable('corpus_share'))";

    static final BuildTable CORPUS_SAMPLE = BuildTable.of("corpus_sample", "a tweet of a region's document")
            .reads(KNOWN_POSTS, CORPUS_SHARE)
            .as("SELECT region, words FROM known_posts WHERE candidate AND " + IN_CORPUS);

    public static final BuildTable EXAMPLES = BuildTable.of(
                    "examples", "a known user's tweet, on which classifiers are trained and tested")
            .keptFor(Lifetime.SERVICE)
            .reads(KNOWN_POSTS, EXAMPLE_SHARE)
            .as("""
            SELECT tweet, account, region, words, NOT addresses_someone AS in_corpus
            FROM known_posts WHERE candidate AND NOT is_reply AND drawn(tweet, getvariable('example_share'))""");

    private static final Input SAMPLED_EVIDENCE = UserEvidence.view(
            "sampled_evidence",
            "region <> nowhere() AND drawn(account, getvariable('user_share'))",
            "region >= 0 AND candidate AND " + IN_CORPUS,
            LinkStage.USER_SHARE,
            CORPUS_SHARE);

    public static final BuildTable USER_SAMPLE = BuildTable.of(
                    "user_sample", "a piece of evidence on a sampled user whose place is known")
            .keptFor(Lifetime.BUILD)
            .reads(SAMPLED_EVIDENCE)
            .as("FROM sampled_evidence");

    /** A retweet counts with its original's words, but the handles that it holds are not the original's. */
    static final BuildTable WORD_SAMPLE = BuildTable.of(
                    "word_sample", "a kept tweet of a sampled account with a known region")
            .reads(
                    KNOWN_POSTS,
                    Input.value(
                            "word_share",
                            "SELECT %d / greatest(sum(tweets), 1) FROM account_counts WHERE region >= 0"
                                    .formatted(MOST_WORD_TWEETS),
                            PlaceStage.ACCOUNT_COUNTS.all()))
            .as("""
            SELECT writer, region, text_key, concat(words, if(candidate, pointers, NULL)) AS word_keys
            FROM known_posts WHERE kept AND drawn(writer, getvariable('word_share'))""");

    /** An erased account is not among the accounts, though others may still mention it. */
    static final BuildTable PUBLIC_HANDLES = BuildTable.of("public_handles", "a handle that may be suggested")
            .reads(PlaceStage.ACCOUNTS.own())
            .as("""
            SELECT handle FROM accounts
            WHERE handle IS NOT NULL AND NOT opted_out AND mentions >= %d AND coalesce(followers >= %d, mentions >= %d)""".formatted(WordCounter.FEWEST_USERS, FEWEST_FOLLOWERS, FEWEST_MENTIONS));

    public static final Stage STAGE = Stage.forEachPartition("sample", Step.CORPUS)
            .writes(CORPUS_SAMPLE, EXAMPLES, USER_SAMPLE, WORD_SAMPLE, PUBLIC_HANDLES);

    private SampleStage() {}
}
