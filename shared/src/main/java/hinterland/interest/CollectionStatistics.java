package hinterland.interest;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import hinterland.base.Hash;
import hinterland.census.Census;
import hinterland.shards.Shards;
import hinterland.tweets.Account;
import hinterland.tweets.Mention;
import hinterland.tweets.Tweet;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongArrays;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The collection of tweets against which one is measured: who is mentioned, which hashtags go together and how rare
 * each word is. Retweets are left out, since they are the lagging signal that interest is meant to do without.
 */
public final class CollectionStatistics {
    /** What one tweet adds, worked out on any core. */
    private record TweetTerms(long[] mentioned, Collection<String> hashtags, int length, Set<String> terms) {}

    private final List<QueryLog> logs;
    private final Long2IntOpenHashMap mentions = new Long2IntOpenHashMap();
    private final Salsa salsa = new Salsa();
    private final Bm25 bm25 = new Bm25();
    private final LongSet seen = new LongOpenHashSet();

    public CollectionStatistics(List<QueryLog> logs) {
        this.logs = logs;
    }

    /** Of an event's original tweets. */
    public static CollectionStatistics of(Shards shards, Census census, List<QueryLog> logs) {
        var statistics = new CollectionStatistics(logs);
        shards.select(
                i -> census.has(i, Census.ORIGINAL),
                (i, tweet) -> statistics.note(tweet),
                (note, i) -> statistics.add(note));
        return statistics;
    }

    /** Adds a tweet, or a retweet's original, unless it has been added before. */
    public void add(Tweet tweet) {
        Tweet said = said(tweet);
        if (seen.add(Hash.of(Hash.of(said.id()), said.text().hashCode()))) {
            add(note(said));
        }
    }

    private TweetTerms note(Tweet tweet) {
        List<String> terms = logs.isEmpty() ? List.of() : QueryLog.terms(tweet.text());
        return new TweetTerms(
                tweet.mentions().isEmpty()
                        ? LongArrays.EMPTY_ARRAY
                        : tweet.mentions().stream()
                                .map(Mention::handle)
                                .filter(handle -> handle != null
                                        && !handle.equalsIgnoreCase(
                                                tweet.author().handle()))
                                .mapToLong(Hash::ofHandle)
                                .distinct()
                                .toArray(),
                hashtags(tweet),
                terms.size(),
                terms.isEmpty()
                        ? Set.of()
                        : terms.stream()
                                .filter(term -> logs.stream().anyMatch(log -> log.has(term)))
                                .collect(toSet()));
    }

    private void add(TweetTerms note) {
        for (long account : note.mentioned()) {
            mentions.addTo(account, 1);
        }
        salsa.add(note.hashtags());
        bm25.add(note.length(), note.terms());
    }

    List<QueryLog> logs() {
        return logs;
    }

    /** The 13 features in their order. One that the input cannot supply is NaN. */
    double[] features(Tweet tweet, QueryLog.@Nullable QueryPeriod window) {
        SurfaceFeatures surface = SurfaceFeatures.of(tweet.text());
        Tweet said = said(tweet);
        Account author = tweet.author();
        return new double[] {
            surface.length(),
            surface.lengthWithoutMentions(),
            author.followers() == Account.UNKNOWN ? Double.NaN : author.followers(),
            author.handle() == null ? Double.NaN : mentions.get(Hash.ofHandle(author.handle())),
            surface.lengthWithoutMentions() < surface.length()
                            || !tweet.mentions().isEmpty()
                    ? 1
                    : 0,
            said.links().isEmpty() ? 0 : 1,
            said.hashtags().isEmpty() ? 0 : 1,
            tweet.retweeted() != null || tweet.text().startsWith("RT ") ? 1 : 0,
            surface.alphanumericRatio(),
            surface.capitalizedShare(),
            Spelling.misspelled(surface.words(), tweet.language()),
            salsa.hubScore(hashtags(said)),
            window == null ? Double.NaN : bm25(tweet, window)
        };
    }

    double bm25(Tweet tweet, QueryLog.QueryPeriod window) {
        return bm25.mean(tweet, window);
    }

    private static Tweet said(Tweet tweet) {
        return requireNonNullElse(tweet.retweeted(), tweet);
    }

    private static Collection<String> hashtags(Tweet tweet) {
        return tweet.hashtags().size() > 1 ? new LinkedHashSet<>(tweet.hashtags()) : tweet.hashtags();
    }
}
