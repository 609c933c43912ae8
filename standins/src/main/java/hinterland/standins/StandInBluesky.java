package hinterland.standins;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import hinterland.base.Json;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Timer;
import java.util.TimerTask;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.jetty.util.Fields;

/** Invented accounts and their records, as Jetstream's lexicon and those of the API describe them. */
public final class StandInBluesky {
    private static final String EVENTS = "network.bsky.jetstream.subscribeEvents";
    private static final String POSTS = "app.bsky.feed.post";

    /** An event, and its fields from the account on. */
    private record Frame(String kind, Instant time, String rest) {}

    private final Clock clock;
    private final List<Frame> frames = new ArrayList<>();
    private final Map<String, ObjectNode> profiles = new ConcurrentHashMap<>();
    private final Map<String, JsonNode> records = new ConcurrentHashMap<>();
    private long firstSequence = 1;
    private Instant forgottenAt = Instant.EPOCH;
    private long serial;

    StandInBluesky(Clock clock) {
        this.clock = clock;
    }

    /** Returns the new account's DID. */
    public synchronized String person(String bio, String... labels) {
        String did = "did:plc:person" + ++serial + "x";
        ObjectNode profile = Json.MAPPER
                .createObjectNode()
                .put("did", did)
                .put("handle", "p" + serial + ".example.com")
                .put("description", bio)
                .put("followersCount", 120)
                .put("avatar", "https://example.com/face.jpg");
        Stream.of(labels)
                .forEach(label -> profile.withArrayProperty("labels")
                        .addObject()
                        .put("src", did)
                        .put("val", label));
        profiles.put(did, profile);
        return did;
    }

    /** Returns the post's address. */
    public String post(String did, String text) {
        return create(did, POSTS, Map.of("text", text));
    }

    public String repost(String did, String uri) {
        return create(did, "app.bsky.feed.repost", Map.of("subject", Map.of("uri", uri, "cid", "bafy")));
    }

    public synchronized String create(String did, String collection, Map<String, Object> fields) {
        String key = collection.startsWith("app.bsky.actor.") ? "self" : "3k" + ++serial;
        ObjectNode record = Json.MAPPER
                .createObjectNode()
                .put("$type", collection)
                .put("createdAt", clock.instant().toString());
        record.setAll(Json.MAPPER.<ObjectNode>valueToTree(fields));
        emit(
                "commit",
                Map.of("did", did, "operation", "create", "collection", collection, "rkey", key, "record", record));
        String uri = "at://" + did + "/" + collection + "/" + key;
        records.put(uri, record);
        return uri;
    }

    public void edit(String uri, String text) {
        String[] parts = uri.split("/");
        JsonNode record = ((ObjectNode) requireNonNull(records.get(uri))).put("text", text);
        emit(
                "commit",
                Map.of(
                        "did",
                        parts[2],
                        "operation",
                        "update",
                        "collection",
                        parts[3],
                        "rkey",
                        parts[4],
                        "record",
                        record));
    }

    /** Changes a bio, in the profile and on the stream. */
    public void describe(String did, String bio) {
        requireNonNull(profiles.get(did)).put("description", bio);
        create(did, "app.bsky.actor.profile", Map.of("description", bio));
    }

    public void delete(String uri) {
        String[] parts = uri.split("/");
        records.remove(uri);
        emit("commit", Map.of("did", parts[2], "operation", "delete", "collection", parts[3], "rkey", parts[4]));
    }

    public void close(String did) {
        profiles.remove(did);
        emit("account", Map.of("did", did, "account", Map.of("did", did, "active", false, "status", "deleted")));
    }

    /** Sends an event that concerns nobody five times a second, as the network is never silent. */
    public void keepBusy() {
        new Timer(true)
                .schedule(
                        new TimerTask() {
                            @Override
                            public void run() {
                                emit("account", Map.of("did", "did:plc:other", "account", Map.of("active", true)));
                            }
                        },
                        0,
                        200);
    }

    /** Sends the latest events again, as new ones, so many times over. */
    public synchronized void repeat(int latest, int times) {
        List<Frame> run = List.copyOf(frames.subList(frames.size() - latest, frames.size()));
        IntStream.range(0, times).forEach(time -> frames.addAll(run));
    }

    /** Puts every event so far out of a replay's reach. */
    public synchronized void forgetEvents() {
        firstSequence += frames.size();
        frames.clear();
        forgottenAt = clock.instant();
    }

    /** Drops every record with no word, and every event but the last, from which a collector would go on. */
    public synchronized void freeMemory() {
        records.clear();
        firstSequence += frames.size() - 1;
        frames.subList(0, frames.size() - 1).clear();
    }

    private synchronized void emit(String kind, Map<String, Object> fields) {
        frames.add(new Frame(kind, clock.instant(), new String(Json.bytes(fields), UTF_8).substring(1)));
        notifyAll();
    }

    /** Whether a cursor lies before what can be replayed. */
    synchronized boolean tooOld(long cursor) {
        return isTime(cursor) ? cursor / 1000 < forgottenAt.toEpochMilli() : cursor < firstSequence;
    }

    static boolean isTime(long cursor) {
        return cursor >= 1_000_000_000_000_000L;
    }

    synchronized long sequenceAt(long cursor) {
        return isTime(cursor)
                ? firstSequence
                        + frames.stream()
                                .filter(frame -> frame.time().toEpochMilli() < cursor / 1000)
                                .count()
                : cursor;
    }

    static String outdatedCursor() {
        return "{\"$type\":\"message\",\"payload\":{\"$type\":\"" + EVENTS + "#info\",\"name\":\"OutdatedCursor\"}}";
    }

    /** Waits a moment for the event with that number. */
    synchronized Optional<String> frame(long sequence) throws InterruptedException {
        for (int waits = 0; sequence >= firstSequence + frames.size(); waits++) {
            if (waits > 0) {
                return Optional.empty();
            }
            wait(50);
        }
        Frame frame = frames.get(Math.toIntExact(sequence - firstSequence));
        return Optional.of("{\"$type\":\"message\",\"payload\":{\"$type\":\"" + EVENTS + "#" + frame.kind()
                + "\",\"seq\":" + sequence + ",\"time\":\"" + frame.time() + "\"," + frame.rest() + "}");
    }

    StandInAnswer answer(String method, Fields query) {
        List<String> asked = query.getValuesOrEmpty(method.endsWith("getPosts") ? "uris" : "actors");
        if (asked.size() > 25
                || !asked.stream()
                        .allMatch(name -> name.matches(method.endsWith("getPosts") ? "at://\\S+" : "did:plc:\\w+"))) {
            return new StandInAnswer(400, Map.of("error", "InvalidRequest"));
        }
        return switch (method) {
            case "app.bsky.actor.getProfiles" ->
                new StandInAnswer(
                        200,
                        Map.of(
                                "profiles",
                                asked.stream()
                                        .map(profiles::get)
                                        .filter(Objects::nonNull)
                                        .toList()));
            case "app.bsky.feed.getPosts" ->
                new StandInAnswer(
                        200,
                        Map.of(
                                "posts",
                                asked.stream()
                                        .filter(uri ->
                                                records.containsKey(uri) && profiles.containsKey(uri.split("/")[2]))
                                        .map(uri -> Map.of(
                                                "uri",
                                                uri,
                                                "record",
                                                records.get(uri),
                                                "author",
                                                profiles.get(uri.split("/")[2])))
                                        .toList()));
            case "_health" -> new StandInAnswer(200, Map.of());
            default -> {
                JsonNode record = records.get("at://" + query.getValue("repo") + "/" + query.getValue("collection")
                        + "/" + query.getValue("rkey"));
                yield record == null
                        ? new StandInAnswer(400, Map.of("error", "RecordNotFound"))
                        : new StandInAnswer(200, Map.of("value", record));
            }
        };
    }
}
