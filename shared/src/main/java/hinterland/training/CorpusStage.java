package hinterland.training;

import hinterland.builds.BuildTable;
import hinterland.builds.Task;
import hinterland.classifiers.TermCounter;
import hinterland.inference.PlacePhrases;
import hinterland.text.Vocabulary;
import hinterland.text.WordKeys;
import java.util.List;

/** Builds the location corpus, and learns from a sample of the texts what the keys of words stand for. */
public final class CorpusStage {
    private CorpusStage() {}

    public static void run(Task task) {
        task.readAll(BuildTable.CORPUS_SAMPLE, BuildTable.TEXT_SAMPLE);
        var counter = new TermCounter(task.plan().regions().size());
        task.sql()
                .forEach(
                        "FROM corpus_sample",
                        row -> counter.add(WordKeys.decode(row.text("words")), row.int32("region")));
        List<String> texts =
                task.sql().list("SELECT text FROM text_sample WHERE candidate ORDER BY tweet", row -> row.text("text"));
        new EventCorpus(
                        counter.corpus(),
                        Vocabulary.of(texts),
                        PlacePhrases.learn(texts, task.build().setup().gazetteer()))
                .write(task.build());
    }
}
