package hinterland.pipeline;

import hinterland.base.BinaryReader;
import hinterland.base.BinaryWriter;
import hinterland.base.Json;
import hinterland.classifiers.Classifier;
import hinterland.classifiers.Evaluation;
import hinterland.classifiers.LocationCorpus;
import hinterland.inference.Gate;
import hinterland.inference.Inference;
import java.util.Optional;

/**
 * What {@link Train} hands to {@link Publish}.
 *
 * @param score the classifier's, under the honest protocol
 */
record Models(Classifier classifier, Evaluation.Score score, Inference.Outcome inference) {
    void pack(BinaryWriter out) {
        classifier.pack(out);
        out.bytes(Json.bytes(score)).bytes(Json.bytes(inference.gate()));
        out.flag(inference.model().isPresent());
        inference.model().ifPresent(model -> model.pack(out));
    }

    static Models unpack(BinaryReader in, LocationCorpus corpus) {
        return new Models(
                Classifier.unpack(in, corpus),
                Json.read(in.bytes(), Evaluation.Score.class),
                new Inference.Outcome(
                        Json.read(in.bytes(), Gate.class),
                        in.flag() ? Optional.of(Inference.unpack(in)) : Optional.empty()));
    }
}
