package hinterland.serving.topics;

import static java.util.stream.Collectors.joining;

import hinterland.base.Sentence;
import hinterland.events.BuildItems;
import hinterland.geography.topics.Proportion;
import hinterland.geography.topics.RegionalShares;
import hinterland.geography.topics.Suggestions;
import hinterland.serving.topics.Topics.PeriodShare;
import hinterland.serving.topics.Topics.Topic;
import hinterland.serving.topics.Topics.TopicPeriod;
import hinterland.serving.topics.Topics.TopicRegion;
import hinterland.timelines.BadParameter;
import hinterland.timelines.Note;
import hinterland.timelines.SearchTerms;
import hinterland.timelines.ServingManifest;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Turns a build's counts into the document of {@link Topics}. */
public final class TopicAnswer {
    private static final int MOST_SUGGESTIONS = 12;

    private final ServingManifest manifest;
    private final List<Area> areas;
    private final long[] populations;
    private final Mentions mentions;

    private TopicAnswer(ServingManifest manifest, List<Area> areas, Mentions mentions) {
        this.manifest = manifest;
        this.areas = areas;
        this.mentions = mentions;
        populations = areas.stream().mapToLong(Area::population).toArray();
    }

    public static Topics of(TopicFinder finder, BuildItems build, ServingManifest manifest, TopicQuery query) {
        Map<String, List<String>> usual = UsualGroups.of(manifest);
        if (query.usualGroups() && usual.isEmpty()) {
            throw new BadParameter(
                    "group",
                    "cannot be usual, since none are known for these regions. Name your own, as NAME:CODE,CODE.");
        }
        List<Area> areas = Area.of(manifest, query.usualGroups() ? usual : query.groups());
        // One who has chosen no groups would miss what shows only in the usual ones.
        List<List<Area>> layouts =
                usual.isEmpty() || query.usualGroups() || !query.groups().isEmpty()
                        ? List.of(areas)
                        : List.of(areas, Area.of(manifest, usual));
        boolean suggested = query.topics().isEmpty();
        List<Suggestions.Suggestion> asked = suggested
                ? new Suggestions(
                                finder.wordUsers(build),
                                layouts.stream().map(Area::byRegion).toList())
                        .topics(MOST_SUGGESTIONS)
                : query.topics().stream()
                        .map(q -> new Suggestions.Suggestion(q, 0))
                        .toList();
        List<SearchTerms> terms =
                asked.stream().map(topic -> SearchTerms.parse(topic.query())).toList();
        Mentions mentions = finder.mentions(build, terms);

        return new Topics(
                build.event(),
                build.build(),
                suggested,
                Arrays.stream(mentions.everyone().byRegion()).sum(),
                Proportion.FEWEST_ACCOUNTS,
                IntStream.range(0, asked.size())
                        .mapToObj(i -> new TopicAnswer(
                                        manifest, layouts.get(asked.get(i).layout()), mentions)
                                .topic(
                                        asked.get(i).query(),
                                        terms.get(i),
                                        mentions.topics().get(i)))
                        // A suggestion comes from a sample, which the whole may not bear out.
                        .filter(topic -> !suggested || topic.lead() != null)
                        .toList(),
                suggested ? finder.wordUsers(build).commonest(MOST_SUGGESTIONS) : List.of(),
                usual,
                Topics.CAVEAT,
                notes(mentions));
    }

    private static List<Note> notes(Mentions mentions) {
        List<Note> notes = new ArrayList<>();
        if (mentions.sampledShare() < 1) {
            notes.add(Note.accountsSampled(mentions.sampledShare()));
        }
        if (!mentions.authorsNamed()) {
            notes.add(Note.tweetsCounted());
        }
        return notes;
    }

    private Topic topic(String q, SearchTerms terms, Mentions.AccountCounts authors) {
        RegionalShares shares = shares(authors.byRegion(), mentions.everyone().byRegion());
        List<Integer> standingOut = shares.standingOut();
        Integer lead = standingOut.isEmpty() ? null : standingOut.get(0);
        Proportion whole = shares.whole();
        return new Topic(
                q,
                terms,
                whole.authors(),
                known(whole.share()),
                whole.interval(),
                known(shares.weightedShare(populations)),
                known(shares.coverage(populations)),
                lead == null ? null : areas.get(lead).code(),
                sentence(terms, shares, standingOut),
                IntStream.range(0, areas.size())
                        .mapToObj(area -> region(
                                areas.get(area), shares.regions().get(area), authors, standingOut.contains(area)))
                        .toList(),
                IntStream.range(0, mentions.periods().size())
                        .mapToObj(period -> period(period, authors, lead))
                        .toList());
    }

    private RegionalShares shares(int[] authors, int[] accounts) {
        return new RegionalShares(areas.stream()
                .map(area -> new Proportion(area.sum(authors), area.sum(accounts)))
                .toList());
    }

    private TopicRegion region(Area area, Proportion own, Mentions.AccountCounts authors, boolean standsOut) {
        return new TopicRegion(
                area.code(),
                area.name(),
                area.regions().stream()
                        .map(region -> manifest.regions().get(region).code())
                        .toList(),
                own.authors(),
                own.accounts(),
                area.sum(authors.writersByRegion()),
                known(own.share()),
                own.interval(),
                own.enough(),
                standsOut);
    }

    private TopicPeriod period(int period, Mentions.AccountCounts authors, @Nullable Integer lead) {
        RegionalShares shares =
                shares(authors.byPeriodAndRegion()[period], mentions.everyone().byPeriodAndRegion()[period]);
        Mentions.TimeSpan span = mentions.periods().get(period);
        return new TopicPeriod(
                span.from(),
                span.to(),
                share(shares.whole()),
                lead == null ? null : share(shares.regions().get(lead)));
    }

    private static PeriodShare share(Proportion own) {
        return new PeriodShare(own.authors(), own.accounts(), known(own.share()), own.interval());
    }

    /** It sets the lead against all the others, since the gap to the lowest of many regions is mostly chance. */
    private Sentence sentence(SearchTerms terms, RegionalShares shares, List<Integer> standingOut) {
        Integer lead = standingOut.isEmpty() ? null : standingOut.get(0);
        Proportion whole = shares.whole();
        Proportion own = lead == null ? whole : shares.regions().get(lead);
        Sentence.Values values = new Sentence.Values()
                .with("source", mentions.sampledShare() < 1 ? "sample" : "collection")
                .with("unit", mentions.authorsNamed() ? "accounts" : "tweets")
                .with("topic", terms.described())
                .with("authors", own.authors())
                .with("accounts", own.accounts())
                .with("share", own.share())
                .with("low", own.interval().get(0))
                .with("high", own.interval().get(1));
        if (lead != null) {
            return values.with("region", areas.get(lead).name())
                    .with("otherShare", whole.minus(own).share())
                    .with("others", whole.minus(own).accounts())
                    .with(
                            "alsoIn",
                            standingOut.stream()
                                    .skip(1)
                                    .map(area -> areas.get(area).name())
                                    .collect(joining(", ")))
                    .say(
                            standingOut.size() > 1
                                    ? Sentence.Code.TOPIC_STANDS_OUT_FIRST
                                    : Sentence.Code.TOPIC_STANDS_OUT);
        }
        if (whole.accounts() == 0) {
            return values.say(Sentence.Code.TOPIC_NOBODY_PLACED);
        }
        if (whole.authors() == 0) {
            return values.say(Sentence.Code.TOPIC_UNMENTIONED);
        }
        return values.say(shares.comparable() ? Sentence.Code.TOPIC_NO_LEAD : Sentence.Code.TOPIC_TOO_FEW);
    }

    private static @Nullable Double known(double share) {
        return Double.isNaN(share) ? null : share;
    }
}
