package hinterland.timelines;

import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingDouble;
import static java.util.Objects.requireNonNullElse;

import hinterland.base.Hash;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * The greedy filter. A timeline's entropy is over whole vectors, so a tweet maximises it exactly when its vector is
 * among the least used so far. Each step therefore compares only the heads of some ranked lists.
 *
 * <p>Under {@code rank=story} the heads decide only whose slot it is. It then goes to the tweet of that list which adds
 * most to the stories told, among those that are held back no more than its head.
 */
public final class GreedyFilter {
    private static final int MOST_TRIES = 8;

    /** How much more another region's tweet must be worth for a slot to pass to it. */
    private static final double PASSING = 2;

    /**
     * The picks, in order.
     *
     * @param turns how long a group is sidelined, under that method
     * @param shallow whether a candidate that the pool left out might have been picked
     * @param unmatched the exclusions that name nothing in the pool
     * @param heard the groups that the query allows
     */
    public record Picks(List<Pick> picks, int turns, boolean shallow, List<String> unmatched, List<Integer> heard) {}

    private final Query query;
    private final Pool pool;
    private final boolean[] heard;
    private final double[] weights;
    private final int turns;
    private final Exclusions exclusions;
    private final StoryCoverage coverage;

    /** The place of the only story wanted, if one is. */
    private final int storyWanted;

    /** How many tweets the whole event has on it. */
    private final long storyTweets;

    private final List<RankedGroup> rankedGroups = new ArrayList<>();

    private final List<Pick> picks = new ArrayList<>();
    private final IntSet taken = new IntOpenHashSet();
    private final IntSet authors = new IntOpenHashSet();
    private final IntSet textsAndLinks = new IntOpenHashSet();
    private final Long2IntOpenHashMap vectorUses = new Long2IntOpenHashMap();
    private final Periods periods;
    private final int[] slotsOfGroup;
    private final int[] lastSlotOfGroup;
    private final int[] slotsOfPeriod = new int[Periods.COUNT];

    private GreedyFilter(Query query, Pool pool, ServingManifest manifest, Exclusions exclusions) {
        this.query = query;
        this.pool = pool;
        int regions = manifest.regions().size();
        heard = new boolean[regions + 1];
        Arrays.fill(heard, query.regions().isEmpty());
        query.regions().forEach(code -> heard[manifest.region(code)] = true);
        heard[regions] &= query.unplaced() && query.method() != Method.PROPORTIONAL;
        for (int region = 0; region < regions && query.method() == Method.PROPORTIONAL; region++) {
            heard[region] &= manifest.regions().get(region).population() > 0;
        }
        weights = weights(manifest);
        this.exclusions = exclusions;
        coverage = new StoryCoverage(manifest.stories());
        storyWanted = query.story() == null ? Telling.NO_STORY : manifest.placeOf(query.story());
        storyTweets = query.story() == null
                ? Long.MAX_VALUE
                : manifest.story(query.story()).tweets();
        long voices = IntStream.range(0, regions)
                .filter(region -> heard[region] && pool.groups().get(region).authors() > 0)
                .count();
        turns = requireNonNullElse(query.turns(), (int) (2 * voices + 2) / 3);
        periods = query.spread() == Query.Spread.TIME ? Periods.of(pool.entries()) : Periods.ONE;
        slotsOfGroup = new int[regions + 1];
        lastSlotOfGroup = new int[regions + 1];
    }

    /** For a pool whose tweets cannot be looked up, so the query must exclude none by its key. */
    public static Picks select(Query query, Pool pool, ServingManifest manifest) {
        return select(query, new TweetOffer(pool, entries -> List.of(), null), manifest, List.of());
    }

    /**
     * Picks as if nothing were dropped or pinned, and then edits that timeline slot by slot, so that an editor's other
     * tweets hold still. The pinned entries come first. Their orders must differ from those of the pool's.
     */
    static Picks select(Query query, TweetOffer offer, ServingManifest manifest, List<PoolEntry> pinned) {
        var exclusions = new Exclusions(query, offer);
        var filter = new GreedyFilter(query, offer.pool(), manifest, exclusions);
        filter.run();
        var slots = new Slots(filter.picks);
        for (String name : new LinkedHashSet<>(query.exclude())) {
            exclusions.add(name);
            // A replacement may be a near copy of what was dropped, and each try may cost a read.
            for (int tries = 1; tries <= MOST_TRIES; tries++) {
                if (tries < MOST_TRIES) {
                    exclusions.dropNearCopies(slots.entries());
                }
                if (slots.entries().stream().noneMatch(exclusions::drop)) {
                    break;
                }
                slots.refill(
                        exclusions::drop,
                        kept -> new GreedyFilter(query, offer.pool(), manifest, exclusions)
                                .after(kept, filter.rankedGroups));
            }
        }
        slots.pin(pinned, query);
        List<Pick> picks = slots.picks(new StoryCoverage(manifest.stories()));
        return new Picks(picks, filter.turns, filter.shallow(picks), exclusions.unmatched(), filter.heardGroups());
    }

    private List<Integer> heardGroups() {
        return IntStream.range(0, heard.length)
                .filter(group -> heard[group])
                .boxed()
                .toList();
    }

    private double[] weights(ServingManifest manifest) {
        int regions = manifest.regions().size();
        double[] weights = new double[regions + 1];
        double heaviest = 1;
        for (int region = 0; region < regions; region++) {
            weights[region] = query.method() == Method.PROPORTIONAL
                    ? manifest.regions().get(region).population()
                    : Math.sqrt(pool.groups().get(region).authors());
            heaviest = Math.max(heaviest, weights[region]);
        }
        // One story is read for the regions' voices, so those with none come last.
        weights[regions] = query.story() != null
                ? 0
                : Math.min(heaviest, Math.sqrt(pool.groups().get(regions).authors()));
        return weights;
    }

    private void run() {
        formGroups();
        takeTop();
        shuffleIfDiverse();
        takeTheRest();
    }

    /** What finds a dropped entry's replacement, given the picks that stay. */
    private Function<PoolEntry, Optional<Pick>> after(List<Pick> kept, List<RankedGroup> formed) {
        formed.forEach(ranked -> rankedGroups.add(new RankedGroup(ranked.group, ranked.period, ranked.entries)));
        kept.forEach(pick -> take(periods.of(pick.entry().bucket()), pick.entry(), pick.reason()));
        return this::replacement;
    }

    /** The slot stays with its region, unless another has a tweet that is held back less. */
    private Optional<Pick> replacement(PoolEntry dropped) {
        return rankedGroups.stream()
                .filter(ranked -> ranked.advance(this::isSpent, this::cost))
                .min(comparing((RankedGroup ranked) -> ranked.headCost().tier())
                        .thenComparing(ranked -> query.method() != Method.POPULAR && ranked.group != dropped.group())
                        .thenComparing(this::compare))
                .map(best -> {
                    take(
                            best.period,
                            query.method() == Method.DIVERSE ? best.head() : choice(best),
                            Pick.Reason.REPLACEMENT);
                    return picks.get(picks.size() - 1);
                });
    }

    private void shuffleIfDiverse() {
        if (query.method() == Method.DIVERSE) {
            rankedGroups.forEach(ranked -> shuffle(ranked.entries));
        }
    }

    private void takeTop() {
        rankedGroups.stream()
                .filter(group -> group.advance(this::isSpent, this::cost))
                .min(comparing(RankedGroup::headCost)
                        .thenComparing(group -> query.story() != null && group.group == heard.length - 1)
                        .thenComparingDouble(group -> byStory()
                                ? -coverage.worth(choice(group).telling())
                                : group.head().order()))
                .ifPresent(top -> take(top.period, choice(top), Pick.Reason.TOP));
    }

    private void takeTheRest() {
        while (picks.size() < query.size()) {
            RankedGroup best = null;
            for (RankedGroup ranked : rankedGroups) {
                if (ranked.advance(this::isSpent, this::cost) && (best == null || compare(ranked, best) < 0)) {
                    best = ranked;
                }
            }
            if (best == null) {
                return;
            }
            RankedGroup taker = query.method() == Method.BALANCED && byStory() ? taker(best) : best;
            take(
                    taker.period,
                    query.method() == Method.DIVERSE ? taker.head() : choice(taker),
                    taker == best ? reason(best) : Pick.Reason.PASSED);
        }
    }

    /**
     * Who takes the slot that is due to a list. One with nothing new passes it to the region with most to add, among those that
     * have had no more slots, so the timeline is spread no less for it.
     */
    private RankedGroup taker(RankedGroup due) {
        RankedGroup taker = due;
        double most = coverage.worth(choice(due).telling()) + PASSING;
        for (RankedGroup other : rankedGroups) {
            if (other.group < heard.length - 1
                    && other.period == due.period
                    && slotsOfGroup[other.group] <= slotsOfGroup[due.group]
                    && other.advance(this::isSpent, this::cost)
                    && other.headCost().isHeldBackLike(due.headCost())
                    && other.mayExceed(most)) {
                double worth = coverage.worth(choice(other).telling());
                taker = worth > most ? other : taker;
                most = Math.max(most, worth);
            }
        }
        return taker;
    }

    /** An event with no stories is ranked by retweets. */
    private boolean byStory() {
        return query.rank() == Query.Rank.STORY && coverage.hasStories();
    }

    /** The entry that takes a list's slot. */
    private PoolEntry choice(RankedGroup ranked) {
        return byStory()
                ? ranked.worthiest(
                        entry -> coverage.worth(entry.telling()),
                        entry -> !isSpent(entry) && cost(entry).isHeldBackLike(ranked.headCost()))
                : ranked.head();
    }

    private boolean wanted(PoolEntry entry) {
        return heard[entry.group()]
                && (query.story() == null || storyWanted == entry.telling().story())
                && (query.inferred() || !entry.inferred());
    }

    private void formGroups() {
        RankedGroup[] table = new RankedGroup[heard.length * Periods.COUNT];
        for (PoolEntry entry : pool.entries()) {
            if (wanted(entry)) {
                int period = periods.of(entry.bucket());
                int slot = entry.group() * Periods.COUNT + period;
                if (table[slot] == null) {
                    table[slot] = new RankedGroup(entry.group(), period, new ArrayList<>());
                    rankedGroups.add(table[slot]);
                }
                table[slot].entries.add(entry);
            }
        }
    }

    private void shuffle(List<PoolEntry> entries) {
        record Drawn(PoolEntry entry, double place) {}
        List<Drawn> drawn = new ArrayList<>(entries.size());
        entries.forEach(entry -> drawn.add(new Drawn(entry, place(entry))));
        drawn.sort(comparingDouble(Drawn::place));
        entries.clear();
        drawn.forEach(next -> entries.add(next.entry()));
    }

    /**
     * Where an entry stands in the method's preference. Under {@code diverse} the sample comes first, in a race of
     * exponential clocks that gives every candidate of the window the same chance.
     */
    private double place(PoolEntry entry) {
        if (query.method() != Method.DIVERSE || entry.weight() == 0) {
            return entry.order();
        }
        double uniform = ((Hash.of(query.seed(), entry.order()) >>> 11) + 1) * 0x1p-53;
        return -Math.log(uniform) / entry.weight() - 100;
    }

    private boolean isSpent(PoolEntry entry) {
        return taken.contains(entry.order()) || exclusions.drop(entry);
    }

    private PickCost cost(PoolEntry entry) {
        if (query.method() == Method.POPULAR) {
            return PickCost.LEAST;
        }
        boolean waits =
                entry.inferred() && query.geography() == Query.Geography.AUTHOR && query.method() != Method.DIVERSE;
        return new PickCost(tier(entry), waits, vectorUses.get(entry.wholeVector()));
    }

    /** Under {@code popular} nothing is held back, since that is the figure which people quote. */
    private Pick.Tier tier(PoolEntry entry) {
        if (query.method() == Method.POPULAR) {
            return Pick.Tier.FRESH;
        }
        if (!query.repeats()) {
            if (entry.isTwinOf(textsAndLinks)) {
                return Pick.Tier.DUPLICATE;
            }
            if (authors.contains(entry.author())) {
                return entry.reserve() ? Pick.Tier.RESERVE_REPEATED_AUTHOR : Pick.Tier.REPEATED_AUTHOR;
            }
        }
        return entry.reserve() ? Pick.Tier.RESERVE : Pick.Tier.FRESH;
    }

    /** By tier, sidelining, the period's slots, Sainte-Laguë's quotient, entropy and place, in that order. */
    private int compare(RankedGroup a, RankedGroup b) {
        int by = a.headCost().tier().compareTo(b.headCost().tier());
        by = by != 0 ? by : Integer.compare(sidelinedSince(a.group), sidelinedSince(b.group));
        by = by != 0 ? by : Integer.compare(slotsOfPeriod[a.period], slotsOfPeriod[b.period]);
        by = by != 0 ? by : Double.compare(quotient(b.group), quotient(a.group));
        by = by != 0 ? by : a.headCost().compareTo(b.headCost());
        return by != 0 ? by : Double.compare(place(a.head()), place(b.head()));
    }

    /** The slot, from 1, that sidelined the group, or 0 if it is free. */
    private int sidelinedSince(int group) {
        boolean sidelined = query.method() == Method.SIDELINES && picks.size() - lastSlotOfGroup[group] < turns;
        return sidelined ? lastSlotOfGroup[group] : 0;
    }

    private double quotient(int group) {
        return query.method().apportions() ? weights[group] / (2 * slotsOfGroup[group] + 1) : 0;
    }

    private Pick.Reason reason(RankedGroup ranked) {
        return switch (query.method()) {
            case POPULAR -> Pick.Reason.RANKED;
            case DIVERSE -> Pick.Reason.RANDOM;
            case SIDELINES -> sidelinedSince(ranked.group) == 0 ? Pick.Reason.TURN : Pick.Reason.RELEASED;
            case BALANCED, PROPORTIONAL -> Pick.Reason.DUE;
        };
    }

    private void take(int period, PoolEntry entry, Pick.Reason reason) {
        picks.add(new Pick(entry, reason, tier(entry), coverage.retells(entry.telling())));
        coverage.add(entry.telling());
        taken.add(entry.order());
        authors.add(entry.author());
        textsAndLinks.add(entry.text());
        textsAndLinks.add(entry.link());
        vectorUses.addTo(entry.wholeVector(), 1);
        slotsOfGroup[entry.group()]++;
        lastSlotOfGroup[entry.group()] = picks.size();
        slotsOfPeriod[period]++;
    }

    /** Whether the timeline is short, or has a pick that ranks below a rival which the pool left out. */
    private boolean shallow(List<Pick> shown) {
        int bestLeftOut = IntStream.range(0, heard.length)
                .filter(group -> heard[group])
                .map(group -> pool.groups().get(group).horizon())
                .min()
                .orElse(Pool.NO_HORIZON);
        if (shown.size() < query.size()) {
            return bestLeftOut != Pool.NO_HORIZON && shown.size() < storyTweets;
        }
        boolean freshLeftOut = IntStream.range(0, heard.length)
                .anyMatch(group -> heard[group] && pool.groups().get(group).freshHorizon() != Pool.NO_HORIZON);
        return shown.stream().anyMatch(pick -> {
            int order = pick.entry().order();
            if (query.method() == Method.POPULAR || pick.tier() != Pick.Tier.FRESH) {
                return order > bestLeftOut || (pick.tier() != Pick.Tier.FRESH && freshLeftOut);
            }
            return query.method() != Method.DIVERSE
                    && !byStory()
                    && order > pool.groups().get(pick.entry().group()).freshHorizon();
        });
    }
}
