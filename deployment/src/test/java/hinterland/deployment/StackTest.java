package hinterland.deployment;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import hinterland.aws.DynamoTable;
import hinterland.aws.TaskSlots;
import hinterland.base.store.Table;
import hinterland.following.Pieces;
import hinterland.local.cli.Main;
import hinterland.standins.StandIns;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The life of one stack, whose steps share its running functions. */
@EnabledOnOs(value = OS.LINUX, disabledReason = "AWS's runtime interface client runs only on Linux")
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class StackTest {
    private static final String FOLDER = "uploads/" + Night.EVENT + "/";
    private static final String PATH = "/events/" + Night.EVENT;
    private static final String DUMP = "día 1+2.jsonl";

    private final StandIns networks = new StandIns(Clock.systemUTC());
    private final Template template = Template.unhurried(
            "ROWS_PER_TASK: 2500000",
            "ROWS_PER_TASK: 1300",
            "TABLE: !Ref Table",
            networks.variables().entrySet().stream()
                    .map(variable -> variable.getKey() + ": " + variable.getValue() + "\n        ")
                    .collect(joining("", "", "TABLE: !Ref Table")));
    private StackUser user;
    private Cloud cloud;
    private List<String> selected;

    @BeforeAll
    void deploy(@TempDir Path folder) {
        cloud = new Cloud(template);
        user = new StackUser(cloud, folder);
        System.setProperty("aws.endpointUrl", cloud.resources.gateway.address().toString());
    }

    @AfterAll
    void end() {
        System.clearProperty("aws.endpointUrl");
        cloud.close();
        networks.close();
    }

    @Test
    @Order(1)
    void dumpsWaitForTheirSettings() {
        Night.upload(cloud, FOLDER + DUMP, Night.dump(0, 1500));
        cloud.settle();

        assertThat(user.get(PATH, "").path("status").asText()).isEqualTo("waiting");
        assertThat(user.status("GET", PATH + "/timeline")).isEqualTo(409);
    }

    @Test
    @Order(2)
    void timelinesEqualTheEmbeddedOnes() throws IOException {
        CompletableFuture<Void> otherBuilds = holdEverySlotUntilATaskHasWaited();
        Night.upload(cloud, FOLDER + "event.json", Night.SETTINGS);
        cloud.settle();
        otherBuilds.join();
        user.embedded("run", user.file(DUMP, Night.dump(0, 1500)), "--event", Night.EVENT, "--country", "CL", "--json");

        for (String method : List.of("balanced", "proportional", "sidelines", "diverse", "popular")) {
            JsonNode timeline = user.get(PATH + "/timeline", "size=30&method=" + method);
            assertThat(timeline.path("tweets")).hasSize(30);
            assertThat(timeline)
                    .isEqualTo(user.embedded("timeline", Night.EVENT, "--size=30", "--method=" + method, "--json"));
        }
        assertThat(user.get(PATH, "").path("regions"))
                .isEqualTo(user.embedded("report", Night.EVENT, "--json").path("regions"));
        JsonNode found = user.get(PATH + "/search", "q=votos&size=10");
        assertThat(found.path("tweets")).hasSize(10);
        assertThat(found).isEqualTo(user.embedded("timeline", Night.EVENT, "--size=10", "--q=votos", "--json"));
        assertThat(user.get(PATH + "/topics", "q=votos"))
                .isEqualTo(user.embedded("topics", Night.EVENT, "votos", "--json"));

        int builds = cloud.executions().size();
        assertThat(user.onStack("select", Night.EVENT, "portada", "--size=10", "--q=votos")
                        .status())
                .isZero();
        assertThat(cloud.executions()).hasSize(builds);
        selected = found.path("tweets").findValuesAsText("text");
        assertThat(user.get(PATH + "/timeline", "selection=portada")
                        .path("tweets")
                        .findValuesAsText("text"))
                .isEqualTo(selected);
    }

    @Test
    @Order(3)
    void theSmallJarServesEveryRoute() throws IOException {
        for (String path :
                List.of("/", "/assets/page.js", "/assets/d3.js", "/openapi.json", "/events", PATH + "/outlines")) {
            assertThat(user.status("GET", path)).as(path).isEqualTo(200);
        }
        for (String query :
                List.of("format=atom", "format=csv", "spread=time&geography=content&from=2029-12-16T21%3A05%3A00Z")) {
            assertThat(cloud.request("GET", PATH + "/timeline", query)
                            .path("body")
                            .asText())
                    .as(query)
                    .contains("_demo");
        }
        ObjectNode script = Project.event("Timeline").put("rawPath", "/assets/d3.js");
        script.putObject("headers").put("accept-encoding", "br, gzip");
        try (var unpacked = new GZIPInputStream(new ByteArrayInputStream(
                cloud.invoke("Timeline", script).path("body").binaryValue()))) {
            assertThat(unpacked)
                    .asString(StandardCharsets.UTF_8)
                    .isEqualTo(cloud.request("GET", "/assets/d3.js", "")
                            .path("body")
                            .asText());
        }
        for (String function : List.of("Timeline", "Search")) {
            JsonNode daily = Project.json(template.function(function)
                    .at("/Events/Daily/Properties/Input")
                    .asText());
            assertThat(cloud.invoke(function, daily).path("statusCode").asInt()).isEqualTo(200);
        }
        assertThat(cloud.request("HEAD", "/events", "").path("body").asText()).isEmpty();
        assertThat(user.status("POST", "/events")).isEqualTo(405);
        assertThat(user.status("GET", "/events/none")).isEqualTo(404);
    }

    @Test
    @Order(4)
    void filesThatComeTogetherMakeOneBuildThatOutlivesPassingFaults() {
        List<AtomicInteger> faults = Stream.of("Ingest", "Plan", "Geolocate")
                .map(function -> cloud.resources.gateway.add(
                        1,
                        call -> call.caller().equals(function)
                                && call.operation().equals("PUT"),
                        (call, next) -> Reply.error(call, 400, "InvalidRequest")))
                .toList();
        cloud.pendingCalls.set(4);
        int builds = cloud.executions().size();
        for (int from = 1500; from < 2000; from += 100) {
            Night.upload(cloud, FOLDER + from + ".jsonl", Night.dump(from, from + 100));
        }
        cloud.settle();

        assertThat(faults).allMatch(left -> left.get() == 0);
        assertThat(cloud.pendingCalls).hasValue(0);
        assertThat(user.get(PATH, "").at("/input/tweets").asInt()).isEqualTo(2000);
        assertThat(cloud.executions()).hasSize(builds + 1);
        assertThat(user.get(PATH + "/timeline", "selection=portada")
                        .path("tweets")
                        .findValuesAsText("text"))
                .isEqualTo(selected);
        assertThat(cloud.log("Geolocate")).contains("\"partition\":\"1\"");
    }

    @Test
    @Order(5)
    void aTaskThatAlwaysFailsShowsItsCauseAndLeavesTheLastBuildInService() {
        AtomicInteger left = cloud.resources.gateway.add(
                3,
                call -> call.operation().equals("PUT") && call.uri().getPath().contains("/handle_owners/1."),
                (call, next) -> Reply.error(call, 400, "InvalidRequest"));
        Night.upload(cloud, FOLDER + "event.json", "{\"country\": \"CL\", \"seed\": 1}");
        cloud.settle();

        assertThat(left).hasValue(0);
        assertThat(user.get(PATH, "").path("status").asText()).isEqualTo("failed");
        assertThat(user.get(PATH, "").path("message").asText()).contains("\"match\" failed", "InvalidRequest");
        assertThat(user.get(PATH + "/timeline", "size=30").path("tweets")).hasSize(30);
    }

    @Test
    @Order(6)
    void labelsTrainAModelAndRebuildTheEventThatWaitsForIt() throws IOException {
        String settings = "{\"country\": \"CL\", \"interestModel\": \"mesa ñ\"}";
        JsonNode byDefault = user.get(PATH + "/timeline", "rank=interest");
        Night.upload(cloud, FOLDER + "event.json", settings);
        cloud.settle();
        assertThat(user.get(PATH, "").path("status").asText()).isEqualTo("failed");

        String labels = IntStream.range(0, 60)
                .mapToObj(i -> "a%d,mesa %<d escrutada con votos,true\nb%<d,jaja que sueño %<d,false\n".formatted(i))
                .collect(joining("", "id,text,label\n", ""));
        Night.upload(cloud, "labels/mesa ñ/labels.csv", labels);
        cloud.settle();

        user.embedded("interest", "train", user.file("labels.csv", labels), "--model", "mesa ñ", "--json");
        user.embedded(
                "run",
                user.file("rest.jsonl", Night.dump(1500, 2000)),
                user.file("event.json", settings),
                "--event",
                Night.EVENT,
                "--json");
        assertThat(user.get(PATH, "").path("status").asText()).isEqualTo("ready");
        assertThat(user.get(PATH + "/timeline", "rank=interest"))
                .isEqualTo(user.embedded("timeline", Night.EVENT, "--rank=interest", "--json"))
                .isNotEqualTo(byDefault);
    }

    @Test
    @Order(7)
    void theCommandLineWorksOnTheStack() throws IOException {
        String dump = user.file("noche.jsonl", Night.dump(0, 600));
        StackUser.Ran run = user.onStack("run", dump, "--event", "noche", "--country", "CL", "--json");
        assertThat(run.status()).as(run.err()).isZero();
        assertThat(Project.json(run.out()).at("/input/tweets").asInt()).isEqualTo(600);

        StackUser.Ran again = user.onStack("run", dump, "--event", "noche", "--json");
        assertThat(again.err()).doesNotContain("Uploading");
        assertThat(Project.json(again.out()).path("uploads")).hasSize(1);

        StackUser.Ran refused =
                user.onStack("run", user.file("noche.jsonl", "%PDF-1.7\n"), "--event", "noche", "--replace");
        assertThat(refused.status()).isEqualTo(1);
        assertThat(refused.err()).contains("hinterland: noche.jsonl");

        assertThat(StackUser.document(user.onStack("report", "noche", "--json").out()))
                .isEqualTo(user.get("/events/noche", ""));
        assertThat(user.get("/events/noche", "").at("/input/tweets").asInt()).isEqualTo(600);
        assertThat(StackUser.document(
                        user.onStack("timeline", "noche", "--json").out()))
                .isEqualTo(user.get("/events/noche/timeline", ""));
        assertThat(StackUser.run("events", "--stack", "other").err()).contains("The stack \"other\" cannot be read");
        assertThat(StackUser.run("events", "--stack", "other", "--data", "folder")
                        .status())
                .isEqualTo(2);
    }

    @Test
    @Order(8)
    void serveShowsTheStackOnLoopbackAndTakesChanges() throws IOException, InterruptedException {
        var err = new StringWriter();
        var serving = new Thread(() -> Main.run(
                OutputStream.nullOutputStream(),
                new PrintWriter(err),
                "serve",
                "--port=0",
                "--stack",
                template.stackName()));
        serving.start();
        Project.await(
                "the page is served", () -> !serving.isAlive() || err.toString().contains("Ctrl+C"));
        URI page = URI.create(err.toString().split(" ")[1]);
        try (InputStream in = page.resolve("/events/noche/timeline").toURL().openStream()) {
            assertThat(StackUser.document(new String(in.readAllBytes(), StandardCharsets.UTF_8)))
                    .isEqualTo(user.get("/events/noche/timeline", ""));

            JsonNode chosen = user.get("/events/noche/timeline", "size=3");
            HttpResponse<String> saved = HttpClient.newHttpClient()
                    .send(
                            HttpRequest.newBuilder(page.resolve("/events/noche/selections/tres"))
                                    .header("Origin", "http://" + page.getAuthority())
                                    .PUT(HttpRequest.BodyPublishers.ofString(chosen.toString()))
                                    .build(),
                            HttpResponse.BodyHandlers.ofString());
            assertThat(saved.statusCode()).as(saved.body()).isEqualTo(200);
            assertThat(user.get("/events/noche/timeline", "selection=tres").findValues("key"))
                    .isEqualTo(chosen.findValues("key"));
        } finally {
            serving.interrupt();
            serving.join(Project.HANG.toMillis());
        }
    }

    @Test
    @Order(9)
    void anEventWhoseSettingsNameSourcesIsFollowedThroughToATimeline() {
        Night.upload(cloud, "uploads/riada/event.json", """
            {"country": "CL", "hashtags": ["riada"], "bluesky": true, "mastodon": ["town.example"]}""");
        String uploaded = "at://did:plc:other/app.bsky.feed.post/3kearlier";
        Night.upload(cloud, "uploads/riada/own.csv", "uri,text\n" + uploaded + ",Ya sube el agua #riada\n");
        cloud.settle();
        networks.bluesky().delete(uploaded);
        String erased = networks.bluesky().person("Vivo en Arica");
        networks.bluesky().post(erased, "El agua ya llega hasta la plaza del pueblo #riada");
        networks.mastodon()
                .post(networks.mastodon().person("ana", "Temuco"), "Han cerrado el puente viejo esta tarde", "riada");

        Project.await("both posts are served", () -> {
            JsonNode answer = cloud.during(() -> cloud.invoke("Follow", Project.event("Follow")));
            assertThat(answer.path("faults").asInt()).as(cloud.log("Follow")).isZero();

            return user.get("/events/riada", "").at("/input/tweets").asInt() == 2;
        });

        assertThat(user.get("/events/riada/timeline", "").path("tweets").findValuesAsText("region"))
                .containsExactlyInAnyOrder("CL-AP", "CL-AR");
        assertThat(user.get("/events/riada", "").at("/following/state").asText())
                .isEqualTo("following");
        assertThat(user.onStack("erase", "riada", erased).status()).isZero();
        assertThat(new Pieces(cloud.resources.bucket("UploadsBucket"), "riada").lines())
                .isOne();
    }

    @Test
    @Order(10)
    void removingEverythingLeavesNoTweetBehind() {
        assertThat(user.onStack("remove", "noche").status()).isZero();
        assertThat(user.onStack("remove", "riada").status()).isZero();
        assertThat(user.onStack("remove", Night.EVENT).status()).isZero();
        cloud.resources.bucket("UploadsBucket").delete("labels/mesa ñ/labels.csv");
        cloud.settle();

        assertThat(user.get("/events", "").path("events")).isEmpty();
        assertThat(cloud.resources.bucket("WorkBucket").list("")).isEmpty();
        assertThat(cloud.resources
                        .dynamo
                        .scan(request -> request.tableName(template.name("Table")))
                        .items())
                .allMatch(item -> List.of("events", "slots", "following")
                        .contains(item.get("pk").s()));
    }

    @Test
    @Order(11)
    void eachFunctionTakesItsSamplePayload() {
        for (String function : cloud.functions()) {
            JsonNode answer = cloud.invoke(function, Project.event(function));
            assertThat(answer.path("batchItemFailures")).as(function).isEmpty();
            assertThat(answer.path("statusCode").asInt()).as(function).isLessThan(500);
            assertThat(answer
                            + cloud.log(function)
                                    .lines()
                                    .reduce((first, last) -> last)
                                    .orElseThrow())
                    .as(function)
                    .containsAnyOf(
                            "\"event\":\"2a97516c354b\"", "\"status\":", "\"events\":0"); // the SHA-256 of "demo"
        }
    }

    @Test
    @Order(12)
    void logsAreMetricsAndHoldNothingThatUsersWrote() {
        for (String function : cloud.functions()) {
            String log = cloud.log(function);
            assertThat(log)
                    .doesNotContain("elecci", "noche", "riada", "mesa", ".jsonl", "Chile", "_demo", "SegundaVuelta");
            assertThat(log.lines().filter(line -> line.startsWith("{")).map(Project::json))
                    .isNotEmpty()
                    .allSatisfy(line -> {
                        assertThat(line.path("stage").asText()).isNotEmpty();
                        assertThat(line.at("/_aws/Timestamp").isLong()).isTrue();
                        assertThat(line.at("/_aws/CloudWatchMetrics/0/Metrics").findValuesAsText("Name"))
                                .contains("milliseconds")
                                .allMatch(metric -> line.path(metric).isNumber());
                    });
        }
        assertThat(cloud.log("Geolocate")).contains("\"code\":\"InvalidRequest\"", "\"faults\":1");
    }

    private CompletableFuture<Void> holdEverySlotUntilATaskHasWaited() {
        var slots =
                new TaskSlots(new DynamoTable(cloud.resources.dynamo, template.name("Table")), Clock.systemUTC(), 2);
        Map<String, Table.Key> held =
                Map.of("a", slots.take("a").orElseThrow(), "b", slots.take("b").orElseThrow());
        assertThat(slots.take("a")).as("a retry's slot").contains(held.get("a"));
        return CompletableFuture.runAsync(
                () -> {
                    Project.await(
                            "a task has waited", () -> cloud.log("Geolocate").contains("\"result\":\"busy\""));
                    held.forEach((task, slot) -> slots.release(slot, task));
                },
                task -> new Thread(task).start());
    }
}
