package hinterland.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import hinterland.embedded.DataFolder;
import hinterland.pipeline.Build;
import hinterland.pipeline.Corpus;
import hinterland.pipeline.Geolocate;
import hinterland.pipeline.Ingest;
import hinterland.pipeline.Outcome;
import hinterland.pipeline.Publish;
import hinterland.pipeline.Stores;
import hinterland.pipeline.Train;
import hinterland.site.Progress;
import hinterland.site.Site;
import hinterland.store.ObjectStore;
import hinterland.uploads.Companion;
import hinterland.uploads.Recipe;
import hinterland.uploads.Uploads;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Runs one stage on a data folder, in a process of its own as on Lambda, and prints what it asked of the stores. */
public final class Stage {
    static final String EVENT = "benchmark";
    static final Progress QUIET = new Progress(new PrintWriter(Writer.nullWriter()));

    private Stage() {}

    /** Takes the stage's name, the data folder and the folder of dumps. */
    public static void main(String[] args) throws IOException {
        try (var site = new DataFolder(Path.of(args[1]), QUIET)) {
            var meter = new Meter();
            Stores stores = meter.around(site.stores());
            var build = new Build(
                    stores, EVENT, site.stores().coordinator().state(EVENT).counter());
            Outcome outcome =
                    switch (args[0]) {
                        case "ingest" -> ingest(site, Path.of(args[2]), stores);
                        case "geolocate" -> Geolocate.run(stores, EVENT);
                        case "corpus" -> Corpus.run(build);
                        case "train" -> Train.run(build);
                        default -> Publish.run(build);
                    };
            if (outcome.result() != Outcome.Result.DONE) {
                throw new IllegalStateException(
                        site.stores().coordinator().state(EVENT).toString());
            }
            System.out.println(meter.take());
        }
    }

    /** Reads the large dumps where they lie, and then one small upload, on which the calls for a file are counted. */
    private static Outcome ingest(Site site, Path dumps, Stores metered) throws IOException {
        try (Stream<Path> files = Files.list(dumps)) {
            files.forEach(dump -> site.add(
                    Uploads.key(EVENT, dump.getFileName().toString()), dump, Recipe.of(Map.of(), Optional.empty())));
        }
        ObjectStore uploads = site.stores().uploads();
        uploads.write(Uploads.key(EVENT, Companion.SETTINGS.fileName()), "{\"country\": \"CL\"}".getBytes(UTF_8));
        uploads.put(Uploads.key(EVENT, "small.jsonl"), out -> Chatter.write(0, 10, 1000, out));
        return Ingest.run(metered, Uploads.key(EVENT, "small.jsonl"));
    }
}
