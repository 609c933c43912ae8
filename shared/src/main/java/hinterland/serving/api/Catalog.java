package hinterland.serving.api;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import hinterland.base.Deflated;
import hinterland.base.Json;
import hinterland.base.Message;
import hinterland.base.store.Missing;
import hinterland.events.BuildCoordinator;
import hinterland.events.BuildItemCache;
import hinterland.events.BuildItems;
import hinterland.events.EventState;
import hinterland.events.FollowedEvents;
import hinterland.events.Following;
import hinterland.events.FollowingStatus;
import hinterland.events.NotServed;
import hinterland.events.Status;
import hinterland.events.Step;
import hinterland.serving.topics.TopicAnswer;
import hinterland.serving.topics.TopicFinder;
import hinterland.serving.topics.TopicQuery;
import hinterland.serving.topics.Topics;
import hinterland.timelines.Query;
import hinterland.timelines.ServingManifest;
import hinterland.timelines.StoredSelections;
import hinterland.timelines.Timeline;
import hinterland.timelines.Timelines;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The documents that the API serves and the command line prints. Each comes from one whole build. */
public final class Catalog {
    /** A reader loses its build only if a newer one went live and the old one was swept while it read. */
    private static final int ATTEMPTS = 4;

    private static final List<String> EVALUATIONS =
            List.of(BuildItems.EVALUATION + "honest", BuildItems.EVALUATION + "paper");

    private final BuildCoordinator coordinator;
    private final @Nullable TopicFinder finder;
    private final BuildItemCache cache = new BuildItemCache();

    /** One that cannot search. */
    public Catalog(BuildCoordinator coordinator) {
        this(coordinator, null);
    }

    public Catalog(BuildCoordinator coordinator, @Nullable TopicFinder finder) {
        this.coordinator = coordinator;
        this.finder = finder;
    }

    boolean searches() {
        return finder != null;
    }

    /** An event's status, with the figures of its live build if it has one. */
    public record Summary(
            String event,
            Status status,
            @Nullable Message codedMessage,
            @Nullable Step step,
            @Nullable String country,
            @Nullable Long build,
            @Nullable Long tweets,
            @Nullable FollowingStatus following) {
        @JsonProperty
        public @Nullable String message() {
            return codedMessage == null ? null : codedMessage.text();
        }
    }

    /** It is {@code editable} where the server that gave it takes changes. */
    public record Events(List<Summary> events, boolean editable) {}

    public List<Summary> events() {
        Map<String, Following> followed =
                new FollowedEvents(coordinator).all().stream().collect(toMap(Following::event, row -> row));
        return coordinator.all().stream()
                .map(state -> summary(state, followed.get(state.name())))
                .toList();
    }

    StoredSelections.Index selections(String event) {
        return new StoredSelections(coordinator.buildItems(event)).index();
    }

    /** Throws {@link NotServed} if there is no such event. */
    public ObjectNode report(String event) {
        return Missing.retrying(ATTEMPTS, () -> {
            EventState state = coordinator.existing(event);
            ObjectNode report = Json.MAPPER.valueToTree(summary(state, new FollowedEvents(coordinator).of(event)));
            report.remove("tweets");
            if (state.live() == null) {
                report.putArray("uploads");
                report.putNull("input").putNull("centralization").putArray("regions");
                return report;
            }
            var buildItems =
                    new BuildItems(coordinator.table(), event, state.live().build());
            ObjectNode stored = cache.get(
                            buildItems,
                            List.of(BuildItems.REPORT),
                            ObjectNode.class,
                            bytes -> Json.read(Deflated.inflate(bytes), ObjectNode.class))
                    .get(0);
            report.setAll(stored);
            if (stored.get("stories") instanceof ArrayNode stories) {

                for (JsonNode story : report.putArray("stories").addAll(stories.deepCopy())) {
                    if (cache.withdrawn(buildItems, story.path("lead").asText())) {
                        ((ObjectNode) story).putNull("headline").putNull("lead").putNull("leadAuthor");
                    }
                }
            }
            // These are added after the build goes live, so they are never cached.
            ArrayNode evaluations = report.putArray("evaluations");
            new TreeMap<>(buildItems.find(EVALUATIONS))
                    .values()
                    .forEach(table -> evaluations.add(Json.read(table, JsonNode.class)));
            return report;
        });
    }

    /** Throws {@link NotServed} if the event has no live build. */
    public Timeline timeline(String event, Query query) {
        return Missing.retrying(
                ATTEMPTS, () -> new Timelines(cache, finder).answer(coordinator.buildItems(event), query));
    }

    /** Only a catalog that can search has them. Throws {@link NotServed} if the event has no live build. */
    public Topics topics(String event, TopicQuery query) {
        return Missing.retrying(ATTEMPTS, () -> {
            BuildItems build = coordinator.buildItems(event);
            return TopicAnswer.of(requireNonNull(finder), build, ServingManifest.of(build, cache), query);
        });
    }

    /** The regions as GeoJSON, with no features if the build stored none. */
    public byte[] outlines(String event) {
        byte[] stored =
                coordinator.buildItems(event).find(List.of(BuildItems.OUTLINES)).get(BuildItems.OUTLINES);
        return stored == null
                ? Json.bytes(new TreeMap<>(Map.of("type", "FeatureCollection", "features", List.of())))
                : Deflated.inflate(stored);
    }

    private Summary summary(EventState state, @Nullable Following following) {
        Instant now = coordinator.clock().instant();
        EventState.Live live = state.live();
        return new Summary(
                state.name(),
                state.status(now),
                state.message(now),
                state.step(now),
                live == null ? null : live.country(),
                live == null ? null : live.build(),
                live == null ? null : live.tweets(),
                following == null ? null : FollowingStatus.of(following, now.getEpochSecond()));
    }
}
