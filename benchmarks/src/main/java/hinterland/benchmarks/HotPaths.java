package hinterland.benchmarks;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonParser;
import hinterland.base.Json;
import hinterland.base.tweets.Tweet;
import hinterland.events.identity.IdTrust;
import hinterland.events.shards.AnalysedBatch;
import hinterland.geography.places.Gazetteer;
import hinterland.interest.CollectionStatistics;
import hinterland.interest.InterestModel;
import hinterland.interest.InterestScorer;
import hinterland.reading.Batch;
import hinterland.reading.DumpReader;
import hinterland.reading.ReadSummary;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.apache.commons.io.function.Uncheck;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.Blackhole;

/** The work that is done for every tweet, in time for one. {@code skim} is the baseline. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@OperationsPerInvocation(HotPaths.TWEETS)
@Fork(1)
@Warmup(iterations = 4, time = 1)
@Measurement(iterations = 3, time = 1)
public class HotPaths {
    static final int TWEETS = 20_000;

    private final byte[] dump;
    private final List<Tweet> tweets = new ArrayList<>();
    private final Gazetteer gazetteer = Gazetteer.of("CL");
    private final InterestScorer scorer;

    public HotPaths() {
        var out = new ByteArrayOutputStream();
        Uncheck.run(() -> Chatter.write(0, TWEETS, TWEETS, out));
        dump = out.toByteArray();
        readInto(tweets::addAll);
        var statistics = new CollectionStatistics(List.of());
        tweets.forEach(statistics::add);
        scorer = new InterestScorer(InterestModel.parse(InterestModel.bundled()), statistics);
    }

    @Benchmark
    public void skim(Blackhole sink) throws IOException {
        try (JsonParser parser = Json.MAPPER.createParser(dump)) {
            while (parser.nextToken() != null) {
                sink.consume(parser.skipChildren());
            }
        }
    }

    /** The only one that uses every core. */
    @Benchmark
    public ReadSummary read(Blackhole sink) {
        return readInto(sink::consume);
    }

    private ReadSummary readInto(Consumer<List<Tweet>> sink) {
        return DumpReader.read(
                "dump",
                new ByteArrayInputStream(dump),
                Map.of(),
                Path.of(System.getProperty("java.io.tmpdir")),
                Batch::tweets,
                sink);
    }

    @Benchmark
    public AnalysedBatch analyse() {
        return new AnalysedBatch(new Batch(tweets, List.of(), List.of(), false), tweet -> IdTrust.PLATFORM);
    }

    @Benchmark
    public void locate(Blackhole sink) {
        tweets.forEach(tweet ->
                sink.consume(gazetteer.locate(requireNonNullElse(tweet.author().location(), ""))));
    }

    @Benchmark
    public void spotToponyms(Blackhole sink) {
        tweets.forEach(tweet -> sink.consume(gazetteer.regionsNamedIn(tweet.text())));
    }

    @Benchmark
    public void scoreInterest(Blackhole sink) {
        tweets.forEach(tweet -> sink.consume(scorer.interest(tweet)));
    }
}
