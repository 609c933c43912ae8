package hinterland.timelines;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.joining;

import hinterland.base.Geodiversity;
import hinterland.base.Json;
import hinterland.events.BuildItemCache;
import hinterland.events.BuildItems;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Answers a query from a build's items: its manifest, then the window's pools, then the picks' cards. */
public record Timelines(BuildItemCache cache) {
    public Timeline answer(BuildItems buildItems, Query query) {
        ServingManifest manifest = cache.get(
                        buildItems,
                        List.of(ServingManifest.ITEM_NAME),
                        ServingManifest.class,
                        json -> Json.read(json, ServingManifest.class))
                .get(0);
        int regions = manifest.regions().size();
        TimeCells.TimeWindow window = manifest.cells().cover(query.from(), query.to());
        List<String> names = window.cells().stream()
                .map(cell -> Pool.itemName(query.rank(), query.geography(), cell))
                .toList();
        Pool pool = Pool.merge(cache.get(buildItems, names, Pool.class, Pool::of), regions + 1);
        GreedyFilter.Selection selection = GreedyFilter.select(query, pool, manifest);

        int[] placed = selection.picks().stream()
                .mapToInt(pick -> pick.entry().group())
                .filter(group -> group < regions)
                .toArray();
        boolean byContent = query.geography() == Query.Geography.CONTENT;
        String shortfall = shortfall(selection, query);
        String note = Stream.of(unmatched(selection.unmatched()), shortfall)
                .filter(Objects::nonNull)
                .collect(joining(" "));
        return new Timeline(
                buildItems.event(),
                buildItems.build(),
                query.method(),
                query.rank(),
                query.geography(),
                query.method() == Method.SIDELINES ? selection.turns() : null,
                byContent ? manifest.classifier() : null,
                byContent ? manifest.accuracy() : null,
                window.from(),
                window.to(),
                shortfall != null,
                note.isEmpty() ? null : note,
                Geodiversity.of(Arrays.stream(placed), regions),
                (int) Arrays.stream(placed).distinct().count(),
                regions,
                items(buildItems, selection.picks(), manifest, query));
    }

    private List<Timeline.Item> items(BuildItems buildItems, List<Pick> picks, ServingManifest manifest, Query query) {
        List<String> names = picks.stream()
                .map(pick -> TweetPage.itemName(pick.entry().card()))
                .toList();
        List<TweetPage> pages = cache.get(buildItems, names, TweetPage.class, TweetPage::of);
        List<Timeline.Item> items = new ArrayList<>();
        for (int slot = 0; slot < picks.size(); slot++) {
            Pick pick = picks.get(slot);
            int group = pick.entry().group();
            ServingManifest.ServedRegion region =
                    group < manifest.regions().size() ? manifest.regions().get(group) : null;
            ServedTweet card = pages.get(slot).cards().get(pick.entry().card() % TweetPage.CARDS);
            if (query.geography() == Query.Geography.CONTENT) {
                card = card.byContent(region == null ? null : region.code());
            }
            String name = region == null ? null : region.name();
            String story =
                    card.story() == null ? null : manifest.story(card.story()).label();
            items.add(new Timeline.Item(
                    card,
                    name,
                    story,
                    PickExplanation.of(pick, card, name, story, query),
                    pick.reason(),
                    pick.tier(),
                    pick.retold()));
        }
        if (query.order() == Query.SortOrder.TIME) {
            items.sort(comparing(item -> item.card().createdAt(), Comparator.nullsLast(Comparator.naturalOrder())));
        }
        return items;
    }

    private static @Nullable String unmatched(List<String> names) {
        return names.isEmpty()
                ? null
                : "Nothing was excluded for " + String.join(", ", names)
                        + ": no stored tweet of this window has that id or author.";
    }

    private static @Nullable String shortfall(GreedyFilter.Selection selection, Query query) {
        if (selection.shallow()) {
            return "The stored pool ran out, so some better tweets may be missing. Ask for fewer tweets, more regions"
                    + " or a wider window.";
        }
        int found = selection.picks().size();
        if (found < query.size()) {
            return (found == 0 ? "No tweet fits" : found == 1 ? "Only 1 tweet fits" : "Only " + found + " tweets fit")
                    + " this request.";
        }
        return null;
    }
}
