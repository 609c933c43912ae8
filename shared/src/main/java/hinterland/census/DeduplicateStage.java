package hinterland.census;

import hinterland.builds.BuildTable;
import hinterland.builds.Task;

/** Decides, for a range of tweets, which row speaks for each and which belong to the event. */
public final class DeduplicateStage {
    /**
     * A collected record beats an embedded copy, which often lacks entities, and either beats a reconstruction. Then a
     * sound id wins, and then the latest: one number holds that order, since it compares faster than three.
     * Rows that give the author's id overrule those that give only a handle.
     */
    private static final String DISTINCT_TWEETS = """
            CREATE TABLE distinct_tweets AS
            WITH merged AS (
                SELECT tweet, arg_max(address, (standing * (1::HUGEINT << 64) + recency) * (1::HUGEINT << 48) - address) AS speaker,
                       sum(collected::INTEGER)::BIGINT AS records, max(retweets) AS reported,
                       arg_max(in_scope, 2 * standing + in_scope::INTEGER) AS in_scope,
                       bool_or(is_retweet) AS is_retweet, bool_or(profile_only) AS profile_only,
                       greatest(max(tweet_removal),
                                coalesce(max(if(author_has_id, author_removal, NULL)), max(author_removal))) AS removal
                FROM sightings GROUP BY tweet),
            embedded AS (SELECT tweet, count(DISTINCT retweet) AS witnessed FROM embeddings GROUP BY tweet)
            SELECT merged.*, witnessed, removal = 0 AND records > 0 AND in_scope AS kept,
                   removal = 0 AND (kept OR witnessed IS NOT NULL OR profile_only) AS live
            FROM merged LEFT JOIN embedded USING (tweet)""";

    /**
     * What is to be done with each row, but for the usual one, which stands as it was written and speaks for a tweet that
     * is kept. A {@code live} row gives a profile. A tweet known only from a quote is {@code eligible} for timelines only
     * if it matches the event's topic.
     */
    private static final String UNUSUAL_ROLES = """
            SELECT s.address, tweet, s.account, live, removal = 2 AND NOT s.purged AS purge,
                   live AND s.address = speaker AND NOT t.profile_only AS speaks, kept AND s.address = speaker AS kept,
                   t.in_scope AND (t.kept OR coalesce(witnessed, 0) > 0 OR getvariable('has_topic')) AS eligible,
                   greatest(reported, witnessed)::INTEGER AS retweets
            FROM sightings s JOIN distinct_tweets t USING (tweet)
            WHERE NOT (as_written AND s.address = speaker AND t.kept AND NOT t.profile_only
                       AND s.retweets = greatest(reported, witnessed))""";

    private static final String RECORD_COUNTS = """
            SELECT coalesce(sum(records), 0)::BIGINT AS read, count(*) FILTER (records > 0 AND removal > 0) AS deleted,
                   count(*) FILTER (records > 0 AND removal = 0 AND NOT kept) AS filtered, count(*) FILTER (kept) AS tweets,
                   count(*) FILTER (live AND NOT is_retweet AND NOT profile_only) AS originals
            FROM distinct_tweets""";

    private DeduplicateStage() {}

    public static void run(Task task) {
        task.readOwn(BuildTable.SIGHTINGS, BuildTable.EMBEDDINGS);
        task.sql().set("has_topic", task.plan().settings().scope().hasTopic());
        task.sql().execute(DISTINCT_TWEETS);
        task.write(BuildTable.UNUSUAL_ROLES, UNUSUAL_ROLES);
        task.write(BuildTable.RECORD_COUNTS, RECORD_COUNTS);
    }
}
