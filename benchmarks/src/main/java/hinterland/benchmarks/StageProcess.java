package hinterland.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import hinterland.base.store.ObjectStore;
import hinterland.build.Build;
import hinterland.build.Stores;
import hinterland.build.pipeline.Ingest;
import hinterland.build.pipeline.Outcome;
import hinterland.build.pipeline.Phase;
import hinterland.build.pipeline.Planner;
import hinterland.build.pipeline.Round;
import hinterland.build.pipeline.TaskRunner;
import hinterland.events.shards.ParseOptions;
import hinterland.events.uploads.EventFile;
import hinterland.events.uploads.Uploads;
import hinterland.local.embedded.DataFolder;
import hinterland.local.site.Progress;
import hinterland.local.site.Site;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Runs one function's work on a data folder, in a process of its own as on Lambda, and prints what it asked of the stores. */
public final class StageProcess {
    static final String EVENT = "benchmark";
    static final Progress QUIET = new Progress(new PrintWriter(Writer.nullWriter()));

    private StageProcess() {}

    /** Takes the function's name, the data folder and the folder of dumps. */
    public static void main(String[] args) throws IOException {
        try (var site = new DataFolder(Path.of(args[1]), QUIET)) {
            var meter = new Meter();
            Stores stores = meter.around(site.stores());
            var build = new Build(
                    stores, EVENT, site.stores().coordinator().state(EVENT).counter());
            Outcome outcome =
                    switch (args[0]) {
                        case "ingest" -> ingest(site, Path.of(args[2]), stores);
                        case "plan" -> Planner.run(stores, EVENT);
                        default -> tasks(build, Phase.valueOf(args[0].toUpperCase(Locale.ROOT)));
                    };
            if (outcome.result() != Outcome.Result.DONE) {
                throw new IllegalStateException(
                        site.stores().coordinator().state(EVENT).toString());
            }
            System.out.println(meter.take());
        }
    }

    private static Outcome tasks(Build build, Phase phase) {
        Outcome last = new Outcome(Outcome.Result.SKIPPED, Map.of());
        int tasks = 0;
        long longest = 0;
        for (Round round : Round.of(build.plan().partitions())) {
            for (int partition = 0; round.phase() == phase && partition < round.tasks(); partition++) {
                long before = processorMilliseconds();
                last = new TaskRunner(build).run(round.name(), partition);
                longest = Math.max(longest, processorMilliseconds() - before);
                tasks++;
            }
        }
        System.out.printf(Locale.ROOT, "%d tasks, the longest %.1f processor s  ", tasks, longest / 1e3);
        return last;
    }

    private static long processorMilliseconds() {
        return ProcessHandle.current().info().totalCpuDuration().orElseThrow().toMillis();
    }

    /** Reads the large dumps where they lie, and then one small upload, on which the calls for a file are counted. */
    private static Outcome ingest(Site site, Path dumps, Stores metered) throws IOException {
        try (Stream<Path> files = Files.list(dumps)) {
            files.forEach(dump -> site.add(
                    Uploads.key(EVENT, dump.getFileName().toString()),
                    Optional.empty(),
                    dump,
                    ParseOptions.current(Map.of())));
        }
        ObjectStore uploads = site.stores().uploads();
        uploads.write(Uploads.key(EVENT, EventFile.SETTINGS.fileName()), "{\"country\": \"CL\"}".getBytes(UTF_8));
        uploads.put(Uploads.key(EVENT, "small.jsonl"), out -> Chatter.write(0, 10, 1000, out));
        return Ingest.run(metered, Uploads.key(EVENT, "small.jsonl"));
    }
}
