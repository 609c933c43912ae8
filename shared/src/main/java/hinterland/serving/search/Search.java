package hinterland.serving.search;

import static java.util.stream.Collectors.toMap;

import hinterland.base.store.Missing;
import hinterland.build.Build;
import hinterland.build.Stores;
import hinterland.build.Task;
import hinterland.build.publish.selections.BuildTweets;
import hinterland.events.BuildItems;
import hinterland.geography.topics.WordUsers;
import hinterland.serving.topics.Mentions;
import hinterland.serving.topics.TopicFinder;
import hinterland.timelines.PoolEntry;
import hinterland.timelines.Query;
import hinterland.timelines.SearchTerms;
import hinterland.timelines.ServedTweet;
import hinterland.timelines.TweetOffer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Searches any event of a site, and counts its topics. It keeps the last build open, so that the next query fetches nothing. */
public final class Search implements TopicFinder, AutoCloseable {
    private final Stores stores;
    private @Nullable Task open;

    public Search(Stores stores) {
        this.stores = stores;
    }

    @Override
    public List<Pinned> pinned(BuildItems build, Query query) {
        return search(build, search -> {
            int regions = search.task().plan().regions().size();
            List<Pinned> pinned = new ArrayList<>();
            Set<Long> addresses = new HashSet<>();
            search.withKeys(query.pins()).forEach((key, found) -> {
                if (addresses.add(found.candidate().address())) {
                    pinned.add(new Pinned(
                            key,
                            found.candidate().entry(-1 - pinned.size(), 0, query.geography(), regions, 0),
                            found.tweet()));
                }
            });
            return pinned;
        });
    }

    @Override
    public TweetOffer matching(BuildItems build, Query query, int firstBucket, int endBucket) {
        BuildSearch.Matches matches =
                search(build, search -> BuildSearch.matching(search.task(), query, firstBucket, endBucket));
        return new TweetOffer(
                matches.pool(), entries -> search(build, search -> tweets(search, matches, entries)), matches.counts());
    }

    private static List<ServedTweet> tweets(BuildTweets search, BuildSearch.Matches matches, List<PoolEntry> entries) {
        Map<Long, ServedTweet> byAddress =
                search
                        .withIdKeys(entries.stream()
                                .mapToLong(entry -> matches.idKeys().getLong(entry.order())))
                        .stream()
                        .collect(toMap(found -> found.candidate().address(), BuildTweets.Found::tweet));
        // A tweet is absent only if a newer build has just purged it.
        return entries.stream()
                .map(entry -> Optional.ofNullable(
                                byAddress.get(matches.addresses().getLong(entry.order())))
                        .orElseThrow(() -> new Missing("a purged tweet")))
                .toList();
    }

    @Override
    public OptionalLong limit(BuildItems build) {
        return search(build, BuildTweets::limit);
    }

    @Override
    public Mentions mentions(BuildItems build, List<SearchTerms> topics) {
        return count(build, counter -> counter.mentions(topics));
    }

    @Override
    public WordUsers wordUsers(BuildItems build) {
        return count(build, BuildTopics::wordUsers);
    }

    private <T> T search(BuildItems build, Function<BuildTweets, T> question) {
        return ask(build, task -> question.apply(task.once(BuildTweets.class, () -> new BuildTweets(task))));
    }

    private <T> T count(BuildItems build, Function<BuildTopics, T> question) {
        return ask(build, task -> question.apply(task.once(BuildTopics.class, () -> new BuildTopics(task))));
    }

    private synchronized <T> T ask(BuildItems build, Function<Task, T> question) {
        if (open == null
                || open.build().number() != build.build()
                || !open.build().event().equals(build.event())
                || open.lostFiles()) {
            close();
            open = new Task(new Build(stores, build.event(), build.build()), 0);
        }
        return open.answer(question);
    }

    /** Deletes the copy of a build that is no longer in service, and with it any tweet that has been removed since. */
    public synchronized void closeIfSpent() {
        if (open != null
                && !stores.coordinator()
                        .state(open.build().event())
                        .isLive(open.build().number())) {
            close();
        }
    }

    /** Lets go of the open build. A later query opens one again. */
    @Override
    public synchronized void close() {
        if (open != null) {
            open.close();
            open = null;
        }
    }
}
