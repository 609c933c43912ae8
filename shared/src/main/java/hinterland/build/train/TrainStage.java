package hinterland.build.train;

import hinterland.base.Json;
import hinterland.base.text.WordKeys;
import hinterland.build.Build;
import hinterland.build.Stage;
import hinterland.build.Task;
import hinterland.build.corpus.EventCorpus;
import hinterland.build.corpus.SampleStage;
import hinterland.build.corpus.UserEvidence;
import hinterland.events.BuildItems;
import hinterland.events.Step;
import hinterland.events.settings.Settings;
import hinterland.geography.classifiers.Classifier;
import hinterland.geography.classifiers.ClassifierKind;
import hinterland.geography.classifiers.Evaluation;
import hinterland.geography.classifiers.Example;
import hinterland.geography.inference.Inference;
import hinterland.geography.inference.StatedRegions;
import hinterland.geography.inference.UserRecord;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ForkJoinTask;

/** Trains the content classifier and the inference of regions, and tests both on users whom they have not seen. */
public final class TrainStage {
    public static final Stage STAGE =
            Stage.forTheEvent("train", Step.TRAINING).runs(TrainStage::run, SampleStage.USER_SAMPLE.all());

    private TrainStage() {}

    private static void run(Task task) {
        Build build = task.build();
        Settings settings = task.plan().settings();
        EventCorpus corpus = task.get(EventCorpus.HANDOFF);
        Example.Sample sample = examples(task);
        ClassifierKind kind = settings.servedClassifier();
        ForkJoinTask<Classifier> classifier = ForkJoinTask.adapt(
                        () -> Classifier.train(kind, corpus.locations(), sample.examples()))
                .fork();
        ForkJoinTask<Evaluation.Score> score = ForkJoinTask.adapt(
                        () -> Evaluation.quickScore(sample, corpus.locations().regions(), kind))
                .fork();
        List<UserRecord> users = new ArrayList<>();
        UserEvidence.forEach(task.sql(), "user_sample", users::add);
        StatedRegions bios =
                StatedRegions.checkAndHide(users, build.setup().gazetteer().bios());
        Inference.GatedModel inference = Inference.train(users, corpus.userFeatures(build), settings.seed());
        task.put(LocationModels.HANDOFF, new LocationModels(classifier.join(), score.join(), bios, inference));
    }

    /** Fills the classifier table, which then appears in the build's report. */
    public static Evaluation evaluate(Task task, Evaluation.Protocol protocol) {
        Evaluation table =
                Evaluation.of(examples(task), task.plan().regions().size(), List.of(ClassifierKind.values()), protocol);
        task.build().items().put(Map.of(BuildItems.EVALUATION + Json.name(protocol), Json.bytes(table)));
        return table;
    }

    private static Example.Sample examples(Task task) {
        List<Example> drawn = task.read(SampleStage.EXAMPLES.all())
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
