package hinterland.exports;

import static java.util.Comparator.comparingLong;

import hinterland.api.Csv;
import hinterland.builds.Build;
import hinterland.builds.BuildTable;
import hinterland.builds.Plan;
import hinterland.builds.Task;
import hinterland.columnar.ParquetColumns;
import hinterland.ranking.ServedTweets;
import hinterland.timelines.ServedTweet;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;

/** An event's kept tweets, in the order of its dumps. */
final class TweetExport {
    static final ExportedTable<ServedTweet> TABLE = new ExportedTable<>(
            Csv.TWEET_COLUMNS + Csv.STORY_COLUMNS,
            new ParquetColumns<ServedTweet>()
                    .text("id", ServedTweet::id)
                    .timestamp("createdAt", tweet -> ExportedTable.milliseconds(tweet.createdAt()))
                    .text("text", ServedTweet::text)
                    .text("url", ServedTweet::url)
                    .int32("retweets", ServedTweet::retweets)
                    .optionalFloat64("interest", ServedTweet::interest)
                    .repetitiveText("region", ServedTweet::region)
                    .repetitiveText("regionBasis", ServedTweet::regionBasis)
                    .optionalFloat64("confidence", ServedTweet::confidence)
                    .text("author_id", tweet -> tweet.author().id())
                    .text("author_handle", tweet -> tweet.author().handle())
                    .text("author_name", tweet -> tweet.author().name())
                    .text("author_location", tweet -> tweet.author().location())
                    .optionalInt64(
                            "author_followers",
                            tweet -> tweet.author().followers() == null
                                    ? null
                                    : (long) tweet.author().followers())
                    .optionalInt64("story", tweet -> tweet.story() == null ? null : (long) tweet.story())
                    .texts("flags", ServedTweet::flags)
                    .bool("reconstructed", ServedTweet::reconstructed)
                    .bool("firstSeen", ServedTweet::firstSeen),
            TweetExport::forEach);

    /** Small blocks are read together, up to so many rows, which are then sorted in memory. */
    private static final long ROWS_AT_ONCE = 100_000;

    private static final String KEPT_IN_RUN =
            "FROM kept_tweets WHERE address BETWEEN getvariable('first_address') AND getvariable('last_address')";

    private TweetExport() {}

    private static <R> void forEach(Build build, Function<ServedTweet, R> format, Consumer<R> consumer) {
        record Formatted<F>(long address, F tweet) {}
        Task.forEach(build, task -> {
            var tweets = new ServedTweets(task);
            task.readOwn(BuildTable.TWEETS);
            task.sql().execute("CREATE TABLE kept_tweets AS FROM tweets WHERE kept");
            for (List<Plan.Block> run : runs(task.blocks())) {
                task.readBlocks(run);
                task.sql().set("last_address", run.get(run.size() - 1).firstAddress() + (1 << Plan.ROW_BITS) - 1);
                List<Formatted<R>> rows = task.sql()
                        .listOnEveryCore(
                                ServedTweets.query(KEPT_IN_RUN),
                                "address BIGINT, " + ServedTweets.INPUTS,
                                row -> new Formatted<>(row.int64("address"), format.apply(tweets.read(row))));
                rows.sort(comparingLong(Formatted::address));
                rows.forEach(row -> consumer.accept(row.tweet()));
            }
        });
    }

    private static List<List<Plan.Block>> runs(List<Plan.Block> blocks) {
        List<List<Plan.Block>> runs = new ArrayList<>();
        long rows = ROWS_AT_ONCE;
        for (Plan.Block block : blocks) {
            if (rows + block.weight() > ROWS_AT_ONCE) {
                runs.add(new ArrayList<>());
                rows = 0;
            }
            runs.get(runs.size() - 1).add(block);
            rows += block.weight();
        }
        return runs;
    }
}
