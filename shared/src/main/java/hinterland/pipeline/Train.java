package hinterland.pipeline;

import hinterland.base.Json;
import hinterland.classifiers.Classifier;
import hinterland.classifiers.ClassifierKind;
import hinterland.classifiers.Evaluation;
import hinterland.classifiers.Example;
import hinterland.classifiers.LocationCorpus;
import hinterland.events.BuildItems;
import hinterland.inference.Inference;
import hinterland.settings.Settings;
import java.util.List;
import java.util.Map;

/** Trains the content classifier and the inference of regions, and tests both on users whom they have not seen. */
public final class Train {
    private Train() {}

    public static Outcome run(Build build) {
        return build.make(Artifact.MODEL, "Training the location models.", () -> {
            Build.Ground ground = build.ground();
            Settings settings = ground.plan().settings();
            LocationCorpus corpus = LocationCorpus.unpack(build.open(Artifact.CORPUS));
            Example.Sample sample = sample(ground);
            ClassifierKind kind = settings.servedClassifier();
            var models = new Models(
                    Classifier.train(kind, corpus, sample.examples()),
                    Evaluation.of(sample, corpus.regions(), List.of(kind), Evaluation.Protocol.HONEST)
                            .classifiers()
                            .get(0),
                    Inference.train(
                            ground.shards(),
                            ground.census(),
                            corpus,
                            build.setup(ground.plan()).gazetteer(),
                            settings.seed()));
            build.write(Artifact.MODEL, models::pack);
            return Outcome.done("examples", sample.examples().size());
        });
    }

    /**
     * Fills the classifier table, which then appears in the build's report. It is slow, so no timeline waits for it.
     */
    public static Evaluation evaluate(Build build, Evaluation.Protocol protocol) {
        Build.Ground ground = build.ground();
        Evaluation table = Evaluation.of(
                sample(ground), ground.plan().regions().size(), List.of(ClassifierKind.values()), protocol);
        build.buildItems().put(Map.of(BuildItems.EVALUATION + Json.name(protocol), Json.bytes(table)));
        return table;
    }

    private static Example.Sample sample(Build.Ground ground) {
        return Example.sample(
                ground.shards(), ground.census(), ground.plan().settings().seed());
    }
}
