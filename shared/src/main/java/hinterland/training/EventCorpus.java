package hinterland.training;

import hinterland.base.BinaryReader;
import hinterland.builds.Artifact;
import hinterland.builds.Build;
import hinterland.classifiers.LocationCorpus;
import hinterland.inference.PlacePhrases;
import hinterland.inference.UserFeatures;
import hinterland.places.Gazetteer;
import hinterland.text.Vocabulary;

/** What {@link CorpusStage} hands on. */
public record EventCorpus(LocationCorpus locations, Vocabulary vocabulary, PlacePhrases places) {
    void write(Build build) {
        build.writeBinary(build.key(Artifact.CORPUS), out -> {
            locations.pack(out);
            vocabulary.pack(out);
            places.pack(out);
        });
    }

    public static EventCorpus of(Build build) {
        BinaryReader in = build.readBinary(build.key(Artifact.CORPUS));
        return new EventCorpus(LocationCorpus.unpack(in), Vocabulary.unpack(in), PlacePhrases.unpack(in));
    }

    public UserFeatures.Extractor userFeatures(Gazetteer gazetteer) {
        return new UserFeatures.Extractor(locations, places, gazetteer);
    }
}
