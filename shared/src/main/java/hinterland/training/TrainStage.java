package hinterland.training;

import hinterland.base.Json;
import hinterland.builds.Build;
import hinterland.builds.BuildTable;
import hinterland.builds.Task;
import hinterland.classifiers.Classifier;
import hinterland.classifiers.ClassifierKind;
import hinterland.classifiers.Evaluation;
import hinterland.classifiers.Example;
import hinterland.events.BuildItems;
import hinterland.inference.Inference;
import hinterland.inference.UserRecord;
import hinterland.settings.Settings;
import hinterland.text.WordKeys;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Trains the content classifier and the inference of regions, and tests both on users whom they have not seen. */
public final class TrainStage {
    private TrainStage() {}

    public static void run(Task task) {
        Build build = task.build();
        Settings settings = task.plan().settings();
        EventCorpus corpus = EventCorpus.of(build);
        Example.Sample sample = examples(task);
        ClassifierKind kind = settings.servedClassifier();
        List<UserRecord> users = new ArrayList<>();
        task.readAll(BuildTable.USER_SAMPLE);
        UserEvidence.forEach(task.sql(), "FROM user_sample", users::add);
        new LocationModels(
                        Classifier.train(kind, corpus.locations(), sample.examples()),
                        Evaluation.quickScore(sample, corpus.locations().regions(), kind),
                        Inference.train(users, corpus.userFeatures(build), settings.seed()))
                .write(build);
    }

    /** Fills the classifier table, which then appears in the build's report. */
    public static Evaluation evaluate(Task task, Evaluation.Protocol protocol) {
        Evaluation table =
                Evaluation.of(examples(task), task.plan().regions().size(), List.of(ClassifierKind.values()), protocol);
        task.build().items().put(Map.of(BuildItems.EVALUATION + Json.name(protocol), Json.bytes(table)));
        return table;
    }

    private static Example.Sample examples(Task task) {
        task.readAll(BuildTable.EXAMPLES);
        List<Example> drawn = task.sql()
                .list(
                        "FROM examples ORDER BY draw(tweet), tweet",
                        row -> new Example(
                                WordKeys.decode(row.text("words")),
                                row.int32("region"),
                                row.int64("account"),
                                row.bool("in_corpus")));
        return new Example.Sample(
                drawn.subList(0, Math.min(drawn.size(), SampleStage.MOST_EXAMPLES)),
                drawn.size() <= SampleStage.MOST_EXAMPLES);
    }
}
