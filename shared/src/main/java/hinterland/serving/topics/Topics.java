package hinterland.serving.topics;

import static java.util.Comparator.comparingDouble;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import hinterland.base.Sentence;
import hinterland.timelines.Note;
import hinterland.timelines.SearchTerms;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How much each region mentions some topics, counted by people.
 *
 * @param suggested whether the topics are suggestions, since none was asked for
 * @param accounts those with a known region and a kept tweet
 * @param fewestAccounts how many a region needs to be compared and weighted
 * @param common with the suggestions, searches for what most accounts mention
 * @param usualGroups the codes of the regions in each group that the country's readers know
 * @param caveat to be shown wherever a figure is
 */
public record Topics(
        String event,
        long build,
        boolean suggested,
        int accounts,
        int fewestAccounts,
        List<Topic> topics,
        List<String> common,
        Map<String, List<String>> usualGroups,
        String caveat,
        List<Note> notes) {

    static final String CAVEAT = "A mention is not support, and accounts are not voters. Retweets count as mentions.";

    /** In English: a topic's national shares, and the regions that have too few accounts. */
    public String footnote(Topic topic) {
        List<String> sentences = new ArrayList<>();
        if (topic.share() != null) {
            sentences.add("All regions together: " + Sentence.percent(topic.share()) + ".");
        }
        if (topic.weightedShare() != null && topic.weightedPopulation() != null) {
            sentences.add("Weighted by population: " + Sentence.percent(topic.weightedShare()) + ", over regions with "
                    + Sentence.percent(topic.weightedPopulation()) + " of the people, whose plain share is "
                    + Sentence.percent((double) topic.ranked().stream()
                                    .mapToInt(TopicRegion::authors)
                                    .sum()
                            / topic.ranked().stream()
                                    .mapToInt(TopicRegion::regionAuthors)
                                    .sum())
                    + ".");
        }
        List<String> tooFew = topic.regions().stream()
                .filter(region -> !region.enough())
                .map(TopicRegion::name)
                .toList();
        if (!tooFew.isEmpty()) {
            sentences.add("Too few accounts to compare, under " + fewestAccounts + ": " + Note.named(tooFew) + ".");
        }
        return String.join(" ", sentences);
    }

    /** In English: why there are no suggestions. */
    public String whyNone() {
        return accounts < 2 * fewestAccounts
                ? "Too few accounts have a known region to compare any: " + accounts + ". The report says why."
                : "No word differs between the regions by more than chance explains. Regions with few accounts may show more in groups.";
    }

    /** The caveat and the notes, as one paragraph. */
    public String cautions() {
        return Stream.concat(Stream.of(caveat), notes.stream().map(Note::text)).collect(joining(" "));
    }

    /**
     * One topic, in the whole country and in each region.
     *
     * @param weightedPopulation the part of the population that lives in the regions with enough accounts
     * @param lead the code of the region that stands out most surely, if any does
     */
    public record Topic(
            String q,
            SearchTerms terms,
            int authors,
            @Nullable Double share,
            List<Double> interval,
            @Nullable Double weightedShare,
            @Nullable Double weightedPopulation,
            @Nullable String lead,
            Sentence sentence,
            List<TopicRegion> regions,
            List<TopicPeriod> periods) {
        /** The regions that can be compared, the greatest share first. */
        public List<TopicRegion> ranked() {
            return regions.stream()
                    .filter(TopicRegion::enough)
                    .sorted(comparingDouble(region -> -requireNonNull(region.share())))
                    .toList();
        }
    }

    /**
     * A region or a group, of whose {@code regionAuthors} so many {@code authors} mention the topic.
     *
     * @param members the codes of the regions that it stands for
     * @param writers those of the authors who mention it in a tweet of their own, which a timeline can show
     * @param enough whether it has enough accounts to be compared
     */
    public record TopicRegion(
            String code,
            String name,
            List<String> members,
            int authors,
            int regionAuthors,
            int writers,
            @Nullable Double share,
            List<Double> interval,
            boolean enough,
            boolean standsOut) {
        /** Its share, its interval and its counts, in English. */
        public List<String> figures() {
            return List.of(
                    share == null ? "-" : Sentence.percent(share),
                    Sentence.percent(interval.get(0)) + " to " + Sentence.percent(interval.get(1)),
                    String.format(Locale.ROOT, "%,d of %,d", authors, regionAuthors));
        }
    }

    /** The shares of the accounts that were active in a period, in {@code all} regions and in the topic's {@code lead}. */
    public record TopicPeriod(
            String from,
            String to,
            PeriodShare all,
            @Nullable PeriodShare lead) {}

    public record PeriodShare(
            int authors, int accounts, @Nullable Double share, List<Double> interval) {}
}
