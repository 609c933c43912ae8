package hinterland.local.cli;

import static hinterland.local.cli.StudyText.figure;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.node.ObjectNode;
import hinterland.base.Json;
import hinterland.build.Build;
import hinterland.build.pipeline.InterestModels;
import hinterland.build.publish.ranking.EveryTweet;
import hinterland.events.EventName;
import hinterland.interest.CollectionStatistics;
import hinterland.interest.InterestModel;
import hinterland.interest.InterestScorer;
import hinterland.interest.InterestTrainer;
import hinterland.interest.QueryLog;
import hinterland.interest.TrainingSet;
import hinterland.local.site.Site;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "interest",
        description = "Train a model of which tweets are interesting, or score tweets with one.",
        subcommands = {InterestCommand.TrainCommand.class, InterestCommand.ScoreCommand.class})
final class InterestCommand {
    private InterestCommand() {}

    @Command(
            name = "train",
            description =
                    "Train on judgments or on rows of id, text and label, and rebuild the events that use the model.")
    static final class TrainCommand extends SiteCommand {
        @Parameters(paramLabel = "FILE", arity = "1..*", description = "Files of labels.")
        List<Path> files;

        @Option(
                names = "--model",
                required = true,
                paramLabel = "NAME",
                description = "The name that \"interestModel\" selects in the settings.")
        String name;

        @Option(
                names = "--tweets",
                paramLabel = "DUMP",
                description = "A dump that holds the labelled tweets; repeatable.")
        List<Path> dumps = new ArrayList<>();

        @Option(
                names = "--event",
                paramLabel = "EVENT",
                split = ",",
                description = "An event that holds the labelled tweets, and gives their relevance; repeatable.")
        List<String> events = new ArrayList<>();

        @Option(
                names = "--queries",
                paramLabel = "LOG",
                description = "A table of query and date, for BM25; repeatable.")
        List<Path> logs = new ArrayList<>();

        @Option(
                names = "--positive",
                paramLabel = "LABEL",
                description = "A label that means interesting; repeatable. By default true, yes and 1.")
        List<String> positive = new ArrayList<>();

        @Option(names = "--no-words", description = "Use the features alone, which carry over to other languages.")
        boolean noWords;

        @Mixin
        LabelOptions labelOptions;

        @Option(names = "--json", description = "Print the model's scores and coefficients as JSON.")
        boolean json;

        @Override
        int run(Site site) throws IOException {
            if (!EventName.valid(name)) {
                throw misuse("--model " + EventName.RULE);
            }
            var trainingSet = new TrainingSet(new TrainingSet.TrainingOptions(
                    labelOptions.labelColumn,
                    positive,
                    labelOptions.aggregate,
                    noWords ? InterestTrainer.FeatureRows.FEATURES : null));
            for (Path file : files) {
                trainingSet.addLabels(InputFiles.of(file));
            }
            for (Path log : logs) {
                trainingSet.addQueries(InputFiles.of(log));
            }
            dumps.forEach(dump -> trainingSet.addTweets(InputFiles.of(dump)));
            for (String event : events) {
                Build build = Build.live(site.stores(), event);
                trainingSet.addEvent(consumer ->
                        EveryTweet.forEach(build, "candidate", (tweets, row) -> consumer.accept(tweets.measured(row))));
            }
            progress().say("Training and testing in ten folds");
            TrainingSet.TrainedModel result =
                    trainingSet.learn(name, site.stores().workspace());
            if (result.unmatched() > 0) {
                progress()
                        .say(result.unmatched()
                                + " labelled items have no text and are in no event or dump, so they were left out.");
            }
            site.lock();
            var models = new InterestModels(site.stores());
            models.save(result);
            for (String event : models.eventsUsing(name)) {
                progress().say("Rebuilding " + event);
                site.build(event);
                site.requireBuilt(event);
            }
            if (json) {
                print(InterestModels.scores(result.model())
                        .putPOJO(
                                "agreement",
                                result.studies().stream()
                                        .map(study -> Json.MAPPER
                                                .<ObjectNode>valueToTree(study)
                                                .without("labels"))
                                        .toList()));
            } else {
                result.studies().stream()
                        .filter(study -> !study.workers().isEmpty())
                        .forEach(study -> StudyText.agreement(study, out()));
                describe(result.model());
            }
            return 0;
        }

        private void describe(InterestModel model) {
            TextTable.say(
                    out(),
                    String.format(
                            Locale.ROOT,
                            "Trained %s on %,d tweets, of which %,d are interesting. On held-out tweets, Fleiss' kappa is %s with the"
                                    + " paper's 13 features, and %s with all the features%s. A tweet is interesting from a probability of %s.",
                            model.name(),
                            model.tweets(),
                            model.interesting(),
                            figure(model.paperKappa()),
                            figure(model.kappa()),
                            model.words().isEmpty() ? "" : " and words",
                            figure(model.threshold())));
            var features = new TextTable("feature", ">Pearson's r", ">weight", "");
            model.features()
                    .forEach(feature -> features.row(
                            Json.name(feature.name()),
                            figure(feature.pearson()),
                            figure(feature.weight()),
                            feature.absent() ? "absent" : ""));
            out().println();
            features.print(out());
            if (!model.bm25().isEmpty()) {
                var windows = new TextTable("query log", ">window in days", ">tweets", ">Pearson's r");
                model.bm25()
                        .forEach(point ->
                                windows.row(point.log(), point.windowDays(), point.tweets(), figure(point.pearson())));
                out().println();
                windows.print(out());
            }
            out().println("\nTo rank an event by it, put {\"interestModel\": \"" + model.name()
                    + "\"} in its settings.");
        }
    }

    @Command(
            name = "score",
            description = "Write JSON Lines of id, interest and interesting for every record of a dump.")
    static final class ScoreCommand extends SiteCommand {
        private record Scored(String id, double interest, boolean interesting) {}

        @Parameters(paramLabel = "FILE", description = "A dump.")
        Path file;

        @Option(
                names = "--model",
                paramLabel = "NAME",
                description = "A model that you trained; by default the one that ships.")
        @Nullable
        String name;

        @Option(names = "--queries", paramLabel = "LOG", description = "A table of query and date, for BM25.")
        @Nullable
        Path log;

        @Option(names = "--json", description = "Changes nothing: the output is always JSON Lines.")
        boolean json;

        @Override
        int run(Site site) throws IOException {
            InterestModel model = InterestModel.parse(new InterestModels(site.stores()).read(name));
            var statistics = new CollectionStatistics(
                    log == null
                            ? List.of()
                            : List.of(QueryLog.read(
                                    log.toString(), InputFiles.of(log).content().get())));
            TrainingSet.eachTweet(InputFiles.of(file), site.stores().workspace(), statistics::add)
                    .problems()
                    .forEach(problem -> progress().say(problem.text()));
            var scorer = new InterestScorer(model, statistics);
            TrainingSet.eachTweet(InputFiles.of(file), site.stores().workspace(), tweet -> {
                double interest = scorer.interest(tweet);
                print(new Scored(tweet.id(), interest, interest >= model.threshold()));
            });
            if (!scorer.absent().isEmpty()) {
                progress()
                        .say(scorer.absent().stream()
                                .map(Json::name)
                                .collect(joining(", ", "Absent from this input: ", ".")));
            }
            return 0;
        }
    }
}
