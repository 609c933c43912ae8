package hinterland.timelines;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toCollection;

import hinterland.base.Geodiversity;
import hinterland.events.BuildItemCache;
import hinterland.events.BuildItems;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Answers a query from a build's items: its manifest, then the window's pools, then the picks' tweets.
 *
 * @param finder needed only for a query that searches
 */
public record Timelines(BuildItemCache cache, @Nullable TweetFinder finder) {
    /** What a timeline is made of, before it is measured and put in order. */
    private record Draft(
            List<Timeline.Item> items,
            @Nullable Integer turns,
            @Nullable String from,
            @Nullable String to,
            boolean truncated,
            List<Note> notes,
            @Nullable Long matches) {}

    public Timeline answer(BuildItems build, Query query) {
        ServingManifest manifest = ServingManifest.of(build, cache);
        Draft draft =
                query.selection() == null ? picked(build, manifest, query) : saved(build, manifest, query.selection());

        List<Timeline.Item> items = new ArrayList<>(draft.items());
        items.removeIf(item -> cache.withdrawn(build, item.tweet().id()));
        int[] placed = items.stream()
                .map(item -> item.tweet().region())
                .filter(Objects::nonNull)
                .mapToInt(manifest::region)
                .toArray();
        if (query.order() == Query.SortOrder.TIME) {
            items.sort(comparing(item -> item.tweet().createdAt(), Comparator.nullsLast(Comparator.naturalOrder())));
        }
        boolean byContent = query.geography() == Query.Geography.CONTENT;
        return new Timeline(
                build.event(),
                build.build(),
                query.method(),
                query.rank(),
                query.geography(),
                draft.turns(),
                byContent ? manifest.classifier() : null,
                byContent ? manifest.accuracy() : null,
                draft.from(),
                draft.to(),
                draft.truncated(),
                draft.notes().isEmpty()
                        ? null
                        : draft.notes().stream().map(Note::text).collect(joining(" ")),
                draft.notes(),
                draft.matches(),
                query.selection(),
                Geodiversity.of(Arrays.stream(placed), manifest.regions().size()),
                (int) Arrays.stream(placed).distinct().count(),
                manifest.regions().size(),
                items);
    }

    private static Draft saved(BuildItems build, ServingManifest manifest, String name) {
        var stored = new StoredSelections(build);
        StoredSelections.Listed listed = stored.named(name);
        List<Timeline.Item> items = stored.tweets(listed).stream()
                .map(tweet -> new Timeline.Item(
                        tweet,
                        manifest.regionName(tweet),
                        manifest.storyLabel(tweet),
                        PickExplanation.SELECTED,
                        Pick.Reason.SELECTED,
                        Pick.Tier.FRESH,
                        false))
                .toList();
        return new Draft(
                items,
                null,
                null,
                null,
                false,
                listed.gone() == 0 ? List.of() : List.of(Note.gone(listed.gone())),
                null);
    }

    private Draft picked(BuildItems build, ServingManifest manifest, Query query) {
        if (query.story() != null && manifest.placeOf(query.story()) == Telling.NO_STORY) {
            return new Draft(List.of(), null, null, null, false, List.of(Note.storyGone(query.story())), null);
        }
        if (query.words() != null) {
            TimeCells.Span span = manifest.cells().buckets(query.from(), query.to());
            TweetOffer offer = requireNonNull(finder).matching(build, query, span.first(), span.end());
            return pick(build, manifest, query, offer, span.from(), span.to());
        }

        TimeCells.TimeWindow window = manifest.cells().cover(query.from(), query.to());
        List<String> names = window.cells().stream()
                .map(cell -> Pool.itemName(query.rank(), query.geography(), cell))
                .toList();
        Pool pool = Pool.merge(
                cache.get(build, names, Pool.class, Pool::of),
                manifest.regions().size() + 1);
        return pick(
                build,
                manifest,
                query,
                new TweetOffer(pool, entries -> stored(build, entries), null),
                window.from(),
                window.to());
    }

    private List<ServedTweet> stored(BuildItems build, List<PoolEntry> entries) {
        List<TweetPage> pages = cache.get(
                build,
                entries.stream()
                        .map(entry -> TweetPage.itemName(entry.number()))
                        .toList(),
                TweetPage.class,
                TweetPage::of);
        return IntStream.range(0, entries.size())
                .mapToObj(slot -> pages.get(slot).tweets().get(entries.get(slot).number() % TweetPage.SIZE))
                .toList();
    }

    private Draft pick(
            BuildItems build,
            ServingManifest manifest,
            Query query,
            TweetOffer offer,
            @Nullable String from,
            @Nullable String to) {
        List<TweetFinder.Pinned> pinned =
                query.pins().isEmpty() ? List.of() : requireNonNull(finder).pinned(build, query);
        GreedyFilter.Picks chosen = GreedyFilter.select(
                query,
                offer,
                manifest,
                pinned.stream().map(TweetFinder.Pinned::entry).toList());
        List<Pick> picks = chosen.picks();
        List<ServedTweet> tweets =
                pinned.stream().map(TweetFinder.Pinned::tweet).collect(toCollection(ArrayList::new));
        tweets.addAll(offer.tweets()
                .apply(picks.stream().skip(pinned.size()).map(Pick::entry).toList()));

        List<Note> notes = new ArrayList<>();
        List<String> absent = query.pins().stream()
                .filter(key -> pinned.stream()
                        .noneMatch(
                                pin -> pin.key().equals(key) || pin.tweet().id().equals(key.toString())))
                .map(TweetKey::id)
                .toList();
        if (!absent.isEmpty()) {
            notes.add(Note.notPinned(absent));
        }
        if (!chosen.unmatched().isEmpty() && query.words() == null) {
            notes.add(Note.notExcluded(chosen.unmatched()));
        }
        if (query.method() == Method.PROPORTIONAL && !manifest.unweighed().isEmpty()) {
            notes.add(Note.notApportioned(manifest.unweighed()));
        }
        long[] matches = offer.matches();
        OptionalLong searched = query.words() == null
                ? OptionalLong.empty()
                : requireNonNull(finder).limit(build);
        searched.ifPresent(limit -> notes.add(Note.searchLimit(limit)));

        if (chosen.shallow()) {
            notes.add(query.story() == null || query.words() != null ? Note.shallow() : Note.shallowStory());
        } else if (picks.size() < query.size()) {
            notes.add(Note.few(picks.size()));
        }
        return new Draft(
                IntStream.range(0, picks.size())
                        .mapToObj(slot -> item(picks.get(slot), tweets.get(slot), manifest, query))
                        .toList(),
                query.method() == Method.SIDELINES ? chosen.turns() : null,
                from,
                to,
                searched.isPresent() || chosen.shallow() || picks.size() < query.size(),
                notes,
                matches == null
                        ? null
                        : chosen.heard().stream()
                                .mapToLong(group -> matches[group])
                                .sum());
    }

    private static Timeline.Item item(Pick pick, ServedTweet stored, ServingManifest manifest, Query query) {
        int group = pick.entry().group();
        ServedTweet tweet = query.geography() == Query.Geography.AUTHOR
                ? stored
                : stored.byContent(
                        group < manifest.regions().size()
                                ? manifest.regions().get(group).code()
                                : null);
        String region = manifest.regionName(tweet);
        String story = manifest.storyLabel(tweet);
        return new Timeline.Item(
                tweet,
                region,
                story,
                PickExplanation.of(pick, tweet, region, story, query),
                pick.reason(),
                pick.tier(),
                pick.retold());
    }
}
