package hinterland.training;

import hinterland.base.BinaryReader;
import hinterland.base.Json;
import hinterland.builds.Artifact;
import hinterland.builds.Build;
import hinterland.classifiers.Classifier;
import hinterland.classifiers.Evaluation;
import hinterland.classifiers.LocationCorpus;
import hinterland.inference.Gate;
import hinterland.inference.Inference;
import java.util.Optional;

/**
 * What {@link TrainStage} hands on.
 *
 * @param score the classifier's, under the honest protocol
 */
public record LocationModels(Classifier classifier, Evaluation.Score score, Inference.GatedModel inference) {
    void write(Build build) {
        build.writeBinary(build.key(Artifact.MODELS), out -> {
            classifier.pack(out);
            out.bytes(Json.bytes(score)).bytes(Json.bytes(inference.gate()));
            out.flag(inference.model().isPresent());
            inference.model().ifPresent(model -> model.pack(out));
        });
    }

    public static LocationModels of(Build build, LocationCorpus corpus) {
        BinaryReader in = build.readBinary(build.key(Artifact.MODELS));
        return new LocationModels(
                Classifier.unpack(in, corpus),
                Json.read(in.bytes(), Evaluation.Score.class),
                new Inference.GatedModel(
                        Json.read(in.bytes(), Gate.class),
                        in.flag() ? Optional.of(Inference.unpack(in)) : Optional.empty()));
    }
}
