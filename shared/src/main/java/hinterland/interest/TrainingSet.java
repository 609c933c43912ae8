package hinterland.interest;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import hinterland.base.BadInput;
import hinterland.base.sheets.Row;
import hinterland.base.store.Workspace;
import hinterland.base.tweets.Tweet;
import hinterland.interest.judgments.Aggregation;
import hinterland.interest.judgments.Judgments;
import hinterland.interest.judgments.LabellingBatch;
import hinterland.interest.judgments.Study;
import hinterland.reading.Batch;
import hinterland.reading.DumpReader;
import hinterland.reading.ReadSummary;
import hinterland.reading.drafts.TimeParser;
import hinterland.reading.drafts.TweetDraft;
import hinterland.reading.drafts.TweetNormalizer;
import hinterland.reading.tables.ColumnNames;
import hinterland.reading.tables.Columns;
import hinterland.reading.tables.TableRow;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The files from which a model learns: labels, and optionally events or dumps that hold their tweets, and logs of queries. */
public final class TrainingSet {
    /**
     * How the labels are read.
     *
     * @param positive the labels that mean interesting; by default true, yes and 1
     */
    public record TrainingOptions(
            @Nullable String labelColumn,
            @JsonSetter(nulls = Nulls.AS_EMPTY) List<String> positive,
            @Nullable Aggregation aggregate,
            InterestTrainer.@Nullable FeatureRows inputs) {
        public static final TrainingOptions DEFAULT = new TrainingOptions(null, List.of(), null, null);
    }

    /**
     * A file that can be opened more than once.
     *
     * @param checkpoint runs now and then while it is read as a dump, and may throw to end that
     */
    public record LabelsFile(String name, Supplier<InputStream> content, Runnable checkpoint) {
        public LabelsFile(String name, Supplier<InputStream> content) {
            this(name, content, () -> {});
        }
    }

    /** The model, the agreement on each file of labels, and how many labelled items had no tweet to learn from. */
    public record TrainedModel(InterestModel model, List<Study> studies, int unmatched) {}

    /** A candidate of a built event. */
    public record Measured(String id, TweetFeatures tweet, Standing standing) {}

    private final TrainingOptions options;

    private final List<Consumer<Consumer<Measured>>> events = new ArrayList<>();
    private final List<Judgments> labels = new ArrayList<>();
    private final List<LabelsFile> dumps = new ArrayList<>();
    private final List<QueryLog> logs = new ArrayList<>();

    public TrainingSet(TrainingOptions options) {
        this.options = options;
    }

    public void addLabels(LabelsFile file) throws IOException {
        try (InputStream in = file.content().get()) {
            labels.add(Judgments.read(file.name(), in, options.labelColumn()));
        }
    }

    public void addTweets(LabelsFile dump) {
        dumps.add(dump);
    }

    /** Takes what hands over each of an event's candidates. */
    public void addEvent(Consumer<Consumer<Measured>> candidates) {
        events.add(candidates);
    }

    public void addQueries(LabelsFile log) throws IOException {
        try (InputStream in = log.content().get()) {
            logs.add(QueryLog.read(log.name(), in));
        }
    }

    public List<Study> studies() {
        return labels.stream()
                .map(file -> Study.of(file, requireNonNullElse(options.aggregate(), Aggregation.MAJORITY)))
                .toList();
    }

    public TrainedModel learn(String name, Workspace workspace) throws IOException {
        if (labels.isEmpty()) {
            throw new BadInput(
                    "There is no file of labels. Add one with the columns id, text and label, or a platform's export.");
        }
        List<Study> studies = studies();
        var statistics = new CollectionStatistics(logs);
        Map<String, Measured> built = readEvents(studies, statistics);
        Map<String, Tweet> dumped = readDumps(studies, statistics, workspace);
        List<Map<String, Tweet>> shown = labels.stream()
                .map(file -> shown(file, item -> !dumped.containsKey(item) && !built.containsKey(item)))
                .toList();
        shown.forEach(tweets -> tweets.values().forEach(statistics::add));

        List<InterestTrainer.Labelled> examples = new ArrayList<>();
        List<InterestModel.Provenance> sources = new ArrayList<>();
        for (int k = 0; k < labels.size(); k++) {
            Study study = studies.get(k);
            Predicate<String> positive = positive(study);
            Map<String, Tweet> own = shown.get(k);
            int before = examples.size();
            study.votes(labels.get(k))
                    .forEach((item, votes) -> Optional.ofNullable(built.get(item))
                            .or(() -> Optional.ofNullable(dumped.getOrDefault(item, own.get(item)))
                                    .map(tweet -> new Measured(
                                            item, TweetFeatures.of(tweet), statistics.standing(tweet.author()))))
                            .ifPresent(found -> examples.add(new InterestTrainer.Labelled(
                                    found.tweet(),
                                    found.standing(),
                                    positive.test(requireNonNull(study.labels().get(item))),
                                    (double) votes.stream().filter(positive).count() / votes.size()))));

            if (examples.size() == before) {
                throw new BadInput(
                        study.file()
                                + " has no column of text, and no event or dump holds the tweets that it labels. Add"
                                + " the column, name an event with --event, or give a dump with --tweets (on a stack, beside the labels).");
            }
            sources.add(new InterestModel.Provenance(study.file(), examples.size() - before, study.alpha()));
        }
        InterestModel model = new InterestTrainer(examples)
                .train(
                        name,
                        sources,
                        statistics,
                        requireNonNullElse(options.inputs(), InterestTrainer.FeatureRows.FEATURES_AND_WORDS));
        return new TrainedModel(
                model, studies, studies.stream().mapToInt(Study::items).sum() - examples.size());
    }

    private Predicate<String> positive(Study study) {
        List<String> used = study.labelShares().stream().map(Study.Label::label).toList();
        Predicate<String> positive = options.positive().isEmpty()
                ? label -> Study.rating(label) == 1
                : label -> options.positive().stream().anyMatch(label::equalsIgnoreCase);
        boolean binary = used.stream().allMatch(label -> Study.rating(label) == 0 || Study.rating(label) == 1);
        if (options.positive().isEmpty() ? !binary : used.stream().noneMatch(positive)) {
            throw new BadInput(study.file()
                    + ": say with --positive (on a stack, \"positive\" in model.json) which of its labels mean interesting. They are "
                    + used.stream().limit(20).collect(joining(", ")) + ".");
        }
        return positive;
    }

    /** The labelled tweets among the events' candidates, all of which join the collection statistics. */
    private Map<String, Measured> readEvents(List<Study> studies, CollectionStatistics statistics) {
        Map<String, Measured> found = new HashMap<>();
        events.forEach(candidates -> candidates.accept(candidate -> {
            statistics.add(candidate.tweet().hashtags(), candidate.tweet().text());
            if (isLabelled(candidate.id(), studies)) {
                found.putIfAbsent(candidate.id(), candidate);
            }
        }));
        return found;
    }

    private static boolean isLabelled(String id, List<Study> studies) {
        return studies.stream().anyMatch(study -> study.labels().containsKey(id));
    }

    /** The labelled tweets among the dumps, all of whose tweets join the collection statistics. */
    private Map<String, Tweet> readDumps(List<Study> studies, CollectionStatistics statistics, Workspace workspace)
            throws IOException {
        Map<String, Tweet> found = new HashMap<>();
        for (LabelsFile dump : dumps) {
            eachTweet(dump, workspace, tweet -> {
                statistics.add(tweet);
                Stream.of(tweet, tweet.retweeted(), tweet.quoted())
                        .filter(own -> own != null && isLabelled(own.id(), studies))
                        .forEach(own -> found.putIfAbsent(own.id(), own));
            });
        }
        return found;
    }

    /** By item, the tweets that a file of labels itself describes, each read as a row of a dump would be. */
    private static Map<String, Tweet> shown(Judgments file, Predicate<String> wanted) {
        var normalizer = new TweetNormalizer(TweetNormalizer.AccountIds.EXACT);
        Map<List<String>, ColumnNames> layouts = new HashMap<>();
        Map<String, Tweet> tweets = new TreeMap<>();
        file.shown().forEach((item, written) -> {
            if (wanted.test(item) && written.containsKey("text")) {
                Map<String, String> fields = new TreeMap<>(written);
                fields.computeIfPresent("text", (field, html) -> LabellingBatch.decodeNumberedEntities(html));
                ColumnNames names = layouts.computeIfAbsent(
                        List.copyOf(fields.keySet()), header -> new ColumnNames(header, Map.of()));
                Row row = new Row(file.file(), 0, List.copyOf(fields.values()));
                TweetDraft draft = new TableRow(row, Columns.guess(names, List.of(row))).draft(null);
                // A time that cannot be read costs the tweet only the features that need one.
                long time = TimeParser.read(draft.time, draft.id, null);
                if (draft.text != null) {
                    tweets.put(item, normalizer.normalize(draft, time < 0 ? Tweet.NO_TIME : time));
                }
            }
        });
        return tweets;
    }

    /** Reads a dump's collected tweets in order, and returns what became of its records. */
    public static ReadSummary eachTweet(LabelsFile dump, Workspace workspace, Consumer<Tweet> consumer)
            throws IOException {
        Path scratch = workspace.newPath();
        try (InputStream in = dump.content().get()) {
            return DumpReader.read(
                    dump.name(),
                    in,
                    Map.of(),
                    scratch,
                    Batch::tweets,
                    tweets -> tweets.forEach(consumer),
                    dump.checkpoint());
        } finally {
            Workspace.discard(scratch);
        }
    }
}
