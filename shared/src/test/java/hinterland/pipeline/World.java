package hinterland.pipeline;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import hinterland.api.Api;
import hinterland.api.Catalog;
import hinterland.api.Request;
import hinterland.api.Response;
import hinterland.base.Json;
import hinterland.events.BuildCoordinator;
import hinterland.store.Queues;
import hinterland.uploads.Uploads;
import java.net.URLEncoder;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** One event on a stack in memory, whose messages are delivered when and how a test says. */
public final class World implements Queues {
    public static final String EVENT = "elección + 2";

    /** A passing fault. The message that met it is delivered again. */
    static final class Fault extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    record Message(String stage, String subject) {}

    final List<Message> pending = new ArrayList<>();
    final List<Message> delivered = new ArrayList<>();
    final Memory.Bucket uploads = new Memory.Bucket(write -> {}, key -> {});
    final Memory.Bucket work = new Memory.Bucket(this::watch, this::notice);
    final Memory.Items table = new Memory.Items(this::watch);
    final Stores stores = new Stores(uploads, work, coordinator(Duration.ZERO), this);
    Consumer<String> hook = write -> {};

    /** A built event with these settings, besides the country, and these dumps. */
    public static World of(String settings, String... dumps) {
        var world = new World().settings(settings);
        for (int i = 0; i < dumps.length; i++) {
            world.upload("dump" + i + ".jsonl", dumps[i]);
        }
        return world.drain();
    }

    BuildCoordinator coordinator(Duration later) {
        return new BuildCoordinator(
                table, Clock.fixed(Instant.EPOCH.plus(later), ZoneOffset.UTC), Duration.ofMinutes(20));
    }

    public World settings(String more) {
        return upload("event.json", "{\"country\": \"CL\", " + more + "}");
    }

    public World upload(String name, String content) {
        uploads.write(Uploads.key(EVENT, name), content.getBytes(UTF_8));
        pending.add(new Message("ingest", Uploads.key(EVENT, name)));
        return this;
    }

    World label(String name, String content) {
        uploads.write("labels/agua/" + name, content.getBytes(UTF_8));
        pending.add(new Message("labels", "labels/agua/" + name));
        return this;
    }

    World delete(String name) {
        uploads.delete(Uploads.key(EVENT, name));
        pending.add(new Message("ingest", Uploads.key(EVENT, name)));
        return this;
    }

    public World drain() {
        return until("");
    }

    /** Delivers in order, up to the first message for that stage. */
    World until(String stage) {
        while (!pending.isEmpty() && !pending.get(0).stage().equals(stage)) {
            deliver(pending.remove(0));
        }
        return this;
    }

    void deliver(Message message) {
        delivered.add(message);
        assertThat(delivered).as("the stages come to rest").hasSizeLessThan(2000);
        try {
            switch (message.stage()) {
                case "ingest" -> Ingest.run(stores, message.subject());
                case "labels" -> Learn.run(stores, message.subject());
                case "build" -> Geolocate.run(stores, message.subject());
                case "sweep" -> Sweep.run(stores, message.subject());
                case "users" -> Corpus.run(Build.owning(stores, message.subject()));
                case "corpus" -> Train.run(Build.owning(stores, message.subject()));
                default -> Publish.run(Build.owning(stores, message.subject()));
            }
        } catch (Fault e) {
            pending.add(message);
        }
    }

    public Build live() {
        return Build.live(stores, EVENT);
    }

    public JsonNode report() {
        return new Catalog(stores.coordinator()).report(EVENT);
    }

    public Response get(String path, String query) {
        return answer(new Request("GET", path, query, Map.of()));
    }

    public Response answer(Request request) {
        return new Api(new Catalog(stores.coordinator())).answer(request);
    }

    public static String path() {
        return "/events/" + URLEncoder.encode(EVENT, UTF_8).replace("+", "%20");
    }

    public JsonNode timeline(String query) {
        Response response = get(path() + "/timeline", query);
        assertThat(response.status()).as(new String(response.body(), UTF_8)).isEqualTo(200);
        return Json.read(response.body(), JsonNode.class);
    }

    /** One field of each tweet of a timeline. */
    public List<String> picks(String query, String field) {
        return timeline(query)
                .path("tweets")
                .valueStream()
                .map(tweet -> tweet.at("/" + field).asText())
                .toList();
    }

    /** All that a reader sees, but for the build's number and status. */
    String content() {
        return Stream.of(report(), timeline("size=200"), timeline("geography=content&from=2012-10-28T12:10Z"))
                .map(document -> ((ObjectNode) document)
                        .without(List.of("build", "status", "message"))
                        .toString())
                .collect(joining("\n"));
    }

    private void watch(String write) {
        hook.accept(write);
    }

    private void notice(String key) {
        String name = key.substring(key.lastIndexOf('/') + 1);
        if (key.startsWith("builds/") && Set.of("users", "corpus", "model").contains(name)) {
            pending.add(new Message(name, key));
        }
    }

    @Override
    public void ingest(List<String> keys) {
        keys.forEach(key -> send(new Message("ingest", key)));
    }

    @Override
    public void build(String event) {
        send(new Message("build", event));
    }

    @Override
    public void sweep(String event) {
        send(new Message("sweep", event));
    }

    /** Equal messages that wait together are one batch. */
    private void send(Message message) {
        watch("before " + message.stage());
        if (!pending.contains(message)) {
            pending.add(message);
        }
        watch("after " + message.stage());
    }
}
