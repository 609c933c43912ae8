package hinterland.following;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import hinterland.base.Json;
import hinterland.base.tweets.Account;
import hinterland.base.tweets.Notice;
import hinterland.events.shards.NoticeColumns;
import hinterland.reading.drafts.PostLink;
import hinterland.reading.nodes.Node;
import hinterland.reading.shapes.Bluesky;
import hinterland.reading.shapes.Notices;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Looks up Bluesky's profiles and posts, and remembers the latest. One that is closed, hidden or opted out is empty. */
final class BlueskyApi {
    static final int BATCH = 25;

    /** Anyone can write a name that the API refuses, and with it the whole batch. So only sound ones are asked for. */
    private static final Pattern DID = Pattern.compile("did:[a-z]{1,20}:[\\w.:%-]{0,200}[\\w.-]");

    static final Pattern ADDRESS =
            Pattern.compile("at://" + DID + "/app\\.bsky\\.feed\\.(?:re)?post/\\w[\\w.:~-]{0,99}");

    /** The statuses with which a host gives a record, or says that there is none. */
    private static final Set<Integer> ANSWERED = Set.of(200, 400, 404);

    private static final int SIDE_BY_SIDE = 8;
    private static final int REMEMBERED = 20_000;

    private final Service views;
    private final Service records;
    private final Cache<String, Optional<ObjectNode>> profiles = Caffeine.newBuilder()
            .maximumSize(REMEMBERED)
            .expireAfterWrite(Duration.ofHours(1))
            .executor(Runnable::run)
            .build();
    private final Cache<String, Optional<ObjectNode>> posts = Caffeine.newBuilder()
            .maximumSize(REMEMBERED)
            .executor(Runnable::run)
            .build();

    /** Those that the posts now waiting need. A cache may turn a newcomer away. */
    private final Map<String, Optional<ObjectNode>> needed = new HashMap<>();

    /** Those of them whose hosts did not say whether they opt out. Their next post asks again. */
    private final Set<String> silent = new HashSet<>();

    BlueskyApi(Services services) {
        views = services.blueskyViews();
        records = services.blueskyRecords();
    }

    /** Whether an event of Jetstream's closes or hides an account, or opts it out. */
    static boolean asksToBeLeftOut(JsonNode event) {
        JsonNode record = event.path("record");
        return Account.hasOptOutTag(record.path("description").asText() + " "
                        + record.path("displayName").asText())
                || requireNonNullElse(Notices.of(Node.of(event)), List.<Notice>of()).stream()
                        .anyMatch(notice -> !NoticeColumns.lifts(notice.kind()));
    }

    /** The accounts that a post replies to, quotes or mentions. */
    static List<String> addressedBy(ObjectNode record) {
        return Stream.concat(
                        Stream.of("/reply/parent/uri", "/embed/record/uri", "/embed/record/record/uri")
                                .map(pointer -> PostLink.in(record.at(pointer).asText()))
                                .filter(Objects::nonNull)
                                .map(link -> String.valueOf(link.author())),
                        record.path("facets").findValuesAsText("did").stream())
                .filter(DID.asMatchPredicate())
                .toList();
    }

    /** A post as the API gives it, less its counts, which a withdrawn repost could not lower, and its pictures. */
    static ObjectNode view(String uri, JsonNode record, ObjectNode author) {
        ObjectNode kept = NetworkSource.only(record, "text createdAt langs facets tags labels");
        for (String pointer : List.of("/reply/parent", "/embed/external", "/embed/record", "/embed/record/record")) {
            if (record.at(pointer).path("uri").isTextual()) {
                kept.withObject(pointer).set("uri", record.at(pointer).path("uri"));
            }
        }
        return Json.MAPPER.createObjectNode().put("uri", uri).setAll(Map.of("record", kept, "author", author));
    }

    void forget(String did) {
        profiles.invalidate(did);
        needed.remove(did);
    }

    /** A post's view holds its author's profile too, which a later repost would bring back. */
    void forgetPostsBy(String did) {
        Stream.of(posts.asMap(), needed)
                .forEach(views -> views.keySet().removeIf(uri -> uri.startsWith("at://" + did + "/")));
    }

    void remember(ObjectNode view) {
        posts.put(view.path("uri").asText(), Optional.of(view));
        needed.put(view.path("uri").asText(), Optional.of(view));
    }

    boolean knows(List<String> dids, @Nullable String uri) {
        return needed.keySet().containsAll(dids) && (uri == null || needed.containsKey(uri));
    }

    Optional<ObjectNode> profile(String did) {
        return needed.getOrDefault(did, Optional.empty());
    }

    boolean wasSilent(String did) {
        return silent.contains(did);
    }

    Optional<ObjectNode> post(String uri) {
        return needed.getOrDefault(uri, Optional.empty());
    }

    /**
     * Learns as many of these as the rate limit allows, in order.
     *
     * @param watched whether an account's declaration has been read, so that the stream tells of any change to it
     */
    void lookUp(List<String> dids, List<String> uris, Predicate<String> watched) throws Trouble {
        needed.clear();
        silent.clear();
        needed.putAll(profiles.getAllPresent(dids));
        needed.putAll(posts.getAllPresent(uris));
        for (List<String> batch :
                batches(dids.stream().filter(did -> !needed.containsKey(did)).toList(), BATCH)) {
            if (views.callsLeft() == 0 || records.callsLeft() < batch.size()) {
                break;
            }
            Map<String, ObjectNode> found = fetchProfiles(batch);
            // Whoever's wish cannot be learnt is taken to opt out.
            found.keySet()
                    .removeAll(declaring(
                            found.keySet().stream().filter(watched.negate()).toList(), silent::add));
            found.keySet().removeAll(silent);
            batch.forEach(did -> needed.put(did, Optional.ofNullable(found.get(did))));
            // An account may be missing only because it is very new, so that is not remembered.
            found.forEach((did, profile) -> profiles.put(did, Optional.of(profile)));
        }
        for (List<String> batch :
                batches(uris.stream().filter(uri -> !needed.containsKey(uri)).toList(), BATCH)) {
            if (views.callsLeft() == 0) {
                break;
            }
            Map<String, ObjectNode> found = fetchPosts(batch);
            batch.forEach(uri -> needed.put(uri, Optional.empty()));
            found.values().forEach(this::remember);
        }
    }

    boolean hasSpareCalls() {
        return Math.min(views.callsLeft(), records.callsLeft()) > 10 * BATCH;
    }

    List<String> gonePosts(List<String> uris) throws Trouble {
        Set<String> found = fetchPosts(uris).keySet();
        return uris.stream().filter(uri -> !found.contains(uri)).toList();
    }

    /** The profiles of those who are still there and do not opt out. */
    Map<String, ObjectNode> presentAccounts(List<String> dids) throws Trouble {
        Map<String, ObjectNode> found = fetchProfiles(dids);
        found.keySet().removeAll(declaring(List.copyOf(found.keySet()), did -> {}));
        return found;
    }

    /** Those of which their host says in so many words that it has no such record. */
    List<String> goneRecords(List<String> uris) throws Trouble {
        Map<String, JsonNode> answers = fetchRecords(uris);
        return uris.stream()
                .filter(uri -> answers.getOrDefault(uri, MissingNode.getInstance())
                        .path("error")
                        .asText()
                        .equals("RecordNotFound"))
                .toList();
    }

    private Map<String, ObjectNode> fetchProfiles(List<String> dids) throws Trouble {
        Map<String, ObjectNode> found = new HashMap<>();
        for (JsonNode profile : fetch("app.bsky.actor.getProfiles", "actors", dids, "/profiles")) {
            ObjectNode kept = NetworkSource.only(
                    profile, "did handle displayName description followersCount followsCount postsCount");
            Node whole = Node.of(profile);
            if (dids.contains(whole.text("did"))
                    && !Bluesky.hidden(whole)
                    && !Bluesky.account(whole).optsOut()) {
                found.put(profile.path("did").asText(), kept);
            }
        }
        return found;
    }

    /** Those who declare that they opt out. */
    private Set<String> declaring(List<String> dids, Consumer<String> unanswered) throws Trouble {
        UnaryOperator<String> uri = did -> "at://" + did + "/" + JetstreamSocket.DECLARATIONS + "/self";
        Map<String, JsonNode> answers = fetchRecords(dids.stream().map(uri).toList());
        dids.stream().filter(did -> !answers.containsKey(uri.apply(did))).forEach(unanswered);
        return dids.stream()
                .filter(did -> answers.getOrDefault(uri.apply(did), MissingNode.getInstance())
                        .at("/value/hideFromAlgorithmicRecommendations")
                        .asBoolean())
                .collect(toSet());
    }

    private Map<String, ObjectNode> fetchPosts(List<String> uris) throws Trouble {
        Map<String, ObjectNode> found = new HashMap<>();
        for (JsonNode post : fetch("app.bsky.feed.getPosts", "uris", uris, "/posts")) {
            String uri = post.path("uri").asText();
            if (NetworkSource.draft(post) != null) {
                found.put(
                        uri,
                        view(
                                uri,
                                post.path("record"),
                                NetworkSource.only(post.path("author"), "did handle displayName")));
            }
        }
        return found;
    }

    private JsonNode fetch(String method, String parameter, List<String> values, String pointer) throws Trouble {
        return values.isEmpty()
                ? MissingNode.getInstance()
                : views.list("/xrpc/" + method + "?" + Service.query(parameter, values), pointer);
    }

    /** One account's host may be down while the service is up. That has no answer, and holds up no other. */
    private Map<String, JsonNode> fetchRecords(List<String> uris) throws Trouble {
        Map<String, JsonNode> found = new HashMap<>();
        for (List<String> batch : batches(uris, SIDE_BY_SIDE)) {
            List<String> paths = batch.stream()
                    .map(uri ->
                            Stream.of(uri.split("/", 5)).map(Service::encoded).toList())
                    .map(parts -> "/xrpc/com.atproto.repo.getRecord?repo=%s&collection=%s&rkey=%s"
                            .formatted(parts.get(2), parts.get(3), parts.get(4)))
                    .toList();
            List<Service.JsonAnswer> answers = records.getAll(paths);
            for (int k = 0; k < batch.size(); k++) {
                Service.JsonAnswer answer = answers.get(k);
                if (!ANSWERED.contains(answer.status())) {
                    if (answer.status() == 429 || records.get("/xrpc/_health").status() != 200) {
                        throw records.trouble(answer);
                    }
                    answer = records.get(paths.get(k));
                }
                if (ANSWERED.contains(answer.status())) {

                    found.put(batch.get(k), answer.body());
                } else if (answer.status() == 429) {
                    throw records.trouble(answer);
                }
            }
        }

        return found;
    }

    private static List<List<String>> batches(List<String> all, int size) {
        return IntStream.iterate(0, from -> from < all.size(), from -> from + size)
                .mapToObj(from -> all.subList(from, Math.min(all.size(), from + size)))
                .toList();
    }
}
