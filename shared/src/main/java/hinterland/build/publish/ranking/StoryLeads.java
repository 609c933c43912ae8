package hinterland.build.publish.ranking;

import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingDouble;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toMap;

import hinterland.base.columnar.SqlRow;
import hinterland.base.tweets.Flag;
import hinterland.build.Handoff;
import hinterland.build.Input;
import hinterland.build.Lifetime;
import hinterland.build.Task;
import hinterland.build.corpus.EventCorpus;
import hinterland.timelines.ServedTweet;
import hinterland.timelines.ServingManifest;
import hinterland.timelines.stories.Headlines;
import hinterland.timelines.stories.StoryMatch;
import hinterland.timelines.stories.StoryModel;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Chooses each story's lead tweet and headline: near its centre, and fit to print. */
public final class StoryLeads {
    private static final int CONTENDERS = 25;

    /** What an interest of 1 counts for, against a cosine with the story. */
    private static final double INTEREST = 0.6;

    /** A tweet from abroad may lead, as it speaks for no region. */
    static final Input CONTENDING = Input.table(
            "contending",
            """
            SELECT address, (%s + %s * merit)::FLOAT AS promise FROM tweets WHERE story > 0 AND flags & ~%d = 0
            QUALIFY row_number() OVER (PARTITION BY story ORDER BY promise DESC, id_key, text_key) <= %d""".formatted(StoryMatch.FIT_SQL, INTEREST, Flag.ABROAD.bit(), CONTENDERS),
            RankStage.TWEETS.own());

    /** One of a partition's best for its story. */
    record Contender(
            int story, float promise, long idKey, float merit, String id, String text, ServingManifest.Byline author) {
        static Contender of(SqlRow row, ServedTweet.Author author) {
            return new Contender(
                    row.int32("story"),
                    row.float32("promise"),
                    row.int64("id_key"),
                    row.float32("merit"),
                    row.text("id"),
                    row.text("text"),
                    new ServingManifest.Byline(author.handle(), author.name(), author.followers()));
        }
    }

    static final Handoff<Contender[]> HANDOFF = new Handoff<>("contenders", Contender[].class, Lifetime.PHASE);

    private StoryLeads() {}

    /** By their stories' ids. */
    public static Map<Integer, ServingManifest.Lead> choose(Task task, ServingManifest manifest) {
        StoryModel model = task.get(EventCorpus.HANDOFF).stories();
        Map<Integer, List<Contender>> byStory = IntStream.range(0, task.plan().partitions())
                .boxed()
                .flatMap(partition -> Arrays.stream(task.take(HANDOFF.number(partition))))
                .sorted(comparingDouble((Contender one) -> -one.promise())
                        .thenComparingLong(Contender::idKey)
                        .thenComparing(Contender::text))
                .collect(groupingBy(Contender::story));

        record Offer(int story, ServingManifest.Lead lead, boolean whole, double worth) {}
        return byStory.values().parallelStream()
                .flatMap(contenders -> contenders.stream()
                        .limit(CONTENDERS)
                        .flatMap(tweet -> Headlines.in(tweet.text()).stream()
                                .map(sentence -> new Offer(
                                        tweet.story(),
                                        new ServingManifest.Lead(tweet.id(), sentence, tweet.author()),
                                        Headlines.fits(sentence),
                                        model.nearness(sentence, manifest.placeOf(tweet.story()))
                                                + INTEREST * tweet.merit())))
                        .max(comparing(Offer::whole).thenComparingDouble(Offer::worth))
                        .stream())
                .collect(toMap(Offer::story, Offer::lead));
    }
}
