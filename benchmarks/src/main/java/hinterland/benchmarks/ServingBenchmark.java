package hinterland.benchmarks;

import static hinterland.benchmarks.Measure.say;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import hinterland.base.Json;
import hinterland.base.Times;
import hinterland.base.text.Tokenizer;
import hinterland.events.BuildCoordinator;
import hinterland.local.embedded.DataFolder;
import hinterland.serving.api.Api;
import hinterland.serving.api.Catalog;
import hinterland.serving.api.Request;
import hinterland.serving.api.Response;
import hinterland.serving.search.Search;
import hinterland.timelines.Method;
import hinterland.timelines.Query;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URI;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.LongAdder;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Timelines of 100 tweets by every method, over the whole event and over random windows. */
final class ServingBenchmark {
    private static final String PATH = "/events/" + StageProcess.EVENT + "/timeline";
    private static final int QUERIES = 200;
    private static final int ROUNDS = 20;
    private static final int CLIENTS = 64;
    private static final Duration LOAD = Duration.ofSeconds(60);
    private static final Pattern BUILD = Pattern.compile("\"build\":(\\d+)");

    private ServingBenchmark() {}

    private static List<String> queries() {
        var random = new Random(1);
        return IntStream.range(0, QUERIES)
                .mapToObj(k -> {
                    long[] ends = random.longs(2, Chatter.START, Chatter.START + Chatter.DAY)
                            .sorted()
                            .toArray();
                    return "size=100&method=" + Method.values()[k % Method.values().length]
                            + (random.nextInt(4) == 0 ? "&rank=interest" : "")
                            + (random.nextInt(4) == 0 ? "&spread=time" : "")
                            + (random.nextInt(4) == 0
                                    ? ""
                                    : "&from=" + Times.iso(ends[0]) + "&to=" + Times.iso(ends[1] + 1));
                })
                .toList();
    }

    static void latency(Path data) throws IOException {
        try (var site = new DataFolder(data, StageProcess.QUIET)) {
            var meter = new Meter();
            BuildCoordinator coordinator = meter.around(site.stores()).coordinator();
            List<Request> requests = queries().stream()
                    .map(query -> new Request("GET", PATH, query, Map.of()))
                    .toList();
            var trips = new LongSummaryStatistics();
            var units = new LongSummaryStatistics();
            for (Request request : requests) {
                answer(new Api(new Catalog(coordinator)), request);
                Map<String, Long> counts = meter.take();
                trips.accept(counts.getOrDefault("table reads", 0L));
                units.accept(counts.getOrDefault("read units", 0L));
            }
            var api = new Api(new Catalog(coordinator));
            warm("timeline, warm", api, requests, meter);
            List<String> keys = Json.read(
                            api.answer(new Request("GET", PATH, "size=100", Map.of()))
                                    .body(),
                            JsonNode.class)
                    .path("tweets")
                    .findValuesAsText("key");
            var random = new Random(1);
            warm(
                    "the usual timeline with three drops",
                    api,
                    Stream.generate(() -> random.ints(3, 0, keys.size())
                                    .mapToObj(slot -> "&exclude=" + URLEncoder.encode(keys.get(slot), UTF_8))
                                    .collect(joining("", "size=100", "")))
                            .limit(QUERIES)
                            .map(query -> new Request("GET", PATH, query, Map.of()))
                            .toList(),
                    meter);
        }
    }

    private static void warm(String name, Api api, List<Request> requests, Meter meter) {
        for (int round = 0; round < ROUNDS / 4; round++) {
            requests.forEach(request -> answer(api, request));
        }
        meter.take();
        double[] millis = IntStream.range(0, ROUNDS * QUERIES)
                .mapToDouble(k -> answer(api, requests.get(k % QUERIES)))
                .sorted()
                .toArray();
        say(
                "%s: %.2f reads; median %.1f ms, p99 %.1f ms",
                name,
                meter.take().getOrDefault("table reads", 0L) / (double) millis.length,
                millis[millis.length / 2],
                millis[millis.length * 99 / 100]);
    }

    /** Searches for each word of the event's top tweet, some of which are among its commonest. */
    static void search(Path data, String event) throws IOException {
        try (var site = new DataFolder(data, StageProcess.QUIET);
                var search = new Search(site.stores())) {
            var catalog = new Catalog(site.stores().coordinator(), search);
            String text = catalog.timeline(event, Query.parse(Map.of()))
                    .tweets()
                    .get(0)
                    .tweet()
                    .text();
            DoubleSummaryStatistics millis = Tokenizer.of(text).stream()
                    .map(word -> new Request(
                            "GET", "/events/" + event + "/search", "q=" + URLEncoder.encode(word, UTF_8), Map.of()))
                    .mapToDouble(request -> answer(new Api(catalog), request))
                    .skip(1)
                    .summaryStatistics();
            say("search, after the first: %.0f to %.0f ms", millis.getMin(), millis.getMax());
        }
    }

    private static double answer(Api api, Request request) {
        long began = System.nanoTime();
        Response response = api.answer(request);
        if (response.status() != 200) {
            throw new IllegalStateException(new String(response.body(), UTF_8));
        }
        return (System.nanoTime() - began) / 1e6;
    }

    /** A mixed build would show as two different answers to one query under one build number. */
    static void underLoad(Path data) throws Exception {
        Path more = data.resolve("more.jsonl");
        try (OutputStream out = Files.newOutputStream(more)) {
            Chatter.write(900_000_000, 2000, 900_002_000, out);
        }
        Map<List<String>, Set<Integer>> answers = new ConcurrentHashMap<>();
        var served = new LongAdder();
        var errors = new LongAdder();
        var stop = new AtomicBoolean();
        ExecutorService clients = Executors.newFixedThreadPool(CLIENTS);
        Process server = Timed.start("./hinterland", "serve", "--port", 0, "--data", data)
                .start();
        try {
            String address = server.errorReader().readLine().split(" ")[1].replaceFirst("/$", "");
            List<String> queries = queries();
            long began = System.nanoTime();
            IntStream.range(0, CLIENTS)
                    .forEach(client -> clients.execute(() -> {
                        for (int k = client; !stop.get(); k += CLIENTS + 1) {
                            String query = queries.get(k % QUERIES);
                            try (InputStream in = URI.create(address + PATH + "?" + query)
                                    .toURL()
                                    .openStream()) {
                                String body = new String(in.readAllBytes(), ISO_8859_1);
                                String build = BUILD.matcher(body)
                                        .results()
                                        .findFirst()
                                        .orElseThrow()
                                        .group(1);
                                answers.computeIfAbsent(List.of(build, query), key -> ConcurrentHashMap.newKeySet())
                                        .add(body.hashCode());
                                served.increment();
                            } catch (IOException | RuntimeException e) {
                                errors.increment();
                            }
                        }
                    }));
            Timed.run("./hinterland", "run", more, "--event", StageProcess.EVENT, "--data", data);
            Thread.sleep(
                    Math.max(5000, LOAD.minusNanos(System.nanoTime() - began).toMillis()));
            stop.set(true);
            clients.shutdown();
            clients.awaitTermination(1, TimeUnit.MINUTES);
            say(
                    "%d clients for %.0f s during a rebuild: %,d answers from %d builds, %d errors, %d mixed",
                    CLIENTS,
                    (System.nanoTime() - began) / 1e9,
                    served.sum(),
                    answers.keySet().stream().map(key -> key.get(0)).distinct().count(),
                    errors.sum(),
                    answers.values().stream()
                            .filter(bodies -> bodies.size() > 1)
                            .count());
        } finally {
            stop.set(true);
            clients.shutdown();
            server.destroy();
        }
    }
}
