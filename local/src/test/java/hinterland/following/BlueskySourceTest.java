package hinterland.following;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import hinterland.base.Problem;
import hinterland.events.FollowingStatus;
import hinterland.events.uploads.EventFile;
import hinterland.events.uploads.Uploads;
import hinterland.local.site.Erasure;
import hinterland.local.site.Removal;
import hinterland.serving.api.Catalog;
import hinterland.standins.StandInAnswer;
import hinterland.standins.StandInBluesky;
import hinterland.timelines.Query;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BlueskySourceTest {
    private static final String POSTS = "app.bsky.feed.post";
    private static final String DECLARATIONS = "app.bsky.actor.contentVisibilityDeclaration";
    private static final Map<String, Object> OPT_OUT = Map.of("hideFromAlgorithmicRecommendations", true);

    @TempDir
    Path folder;

    private FollowedFloods floods;
    private StandInBluesky bluesky;
    private String ana;
    private String ben;

    @BeforeEach
    void follow() throws IOException {
        floods = new FollowedFloods(folder.resolve("data"), "\"bluesky\": true, \"keywords\": [\"river bank\"]");
        bluesky = floods.bluesky;
        ana = bluesky.person("Gardener. Based in Leeds.");
        ben = bluesky.person("Baker. Based in Cardiff.");
    }

    @AfterEach
    void close() {
        floods.close();
    }

    @Test
    void itKeepsWhatMatchesWithItsRepostsAndPeopleAndNothingOfAnyoneElse() {
        String stranger = bluesky.person("Based in Bristol.");
        String addressed = bluesky.person("Nurse. Based in Glasgow.");
        String cats = bluesky.post(stranger, "Only about cats");
        bluesky.repost(ben, cats);
        bluesky.delete(cats);
        bluesky.repost(ben, bluesky.post(ana, "The bridge is shut #Floods"));
        bluesky.create(
                ben,
                POSTS,
                Map.of(
                        "text",
                        "The river bank gave way",
                        "createdAt",
                        "2999-01-01T00:00:00Z",
                        "embed",
                        Map.of("record", Map.of("uri", bluesky.post(addressed, "Words that were only quoted")))));

        floods.awaitLines(4);

        assertThat(floods.stored())
                .contains("Glasgow")
                .doesNotContain(stranger, "cats", "only quoted", "face.jpg", "2999-");
        JsonNode report = floods.build();
        assertThat(report.path("input").toString())
                .contains("\"tweets\":3", "\"profiles\":1", "\"rejected\":0", "\"notices\":0");
        assertThat(report.at("/overview/retweets").asInt()).isOne();
        assertThat(report.at("/overview/withMentions").asInt()).isOne();
        assertThat(report.at("/bios/users").asInt()).isEqualTo(2);
        assertThat(report.path("uploads").findValuesAsText("name")).containsExactly("followed/");
    }

    @Test
    void aMalformedRecordHoldsUpNoOther() {
        Object nested = "deep";
        for (int level = 0; level < 500; level++) {
            nested = List.of(nested);
        }
        bluesky.post(ana, "Sound #floods");
        floods.awaitLines(1);
        bluesky.repost(ben, ana);
        bluesky.create(
                ben,
                POSTS,
                Map.of(
                        "text",
                        "Odd #floods",
                        "langs",
                        nested,
                        "reply",
                        7,
                        "facets",
                        List.of(Map.of("did", "did:not one"))));
        floods.awaitLines(2);

        assertThat(floods.build().at("/input/tweets").asInt()).isEqualTo(2);
    }

    @Test
    void anAccountWhoseHostIsDownHoldsUpNoOtherAndARefusalNoDeletion() {
        floods.networks.interfere(request -> Optional.of(new StandInAnswer(502, ""))
                .filter(any ->
                        String.valueOf(request.getHttpURI().getQuery()).startsWith("repo=" + Service.encoded(ben))));
        bluesky.post(ben, "From a host that is down #floods");
        String regretted = bluesky.post(ana, "Soon regretted #floods");
        floods.awaitLines(1);
        assertThat(floods.status().sources().get(0).problem()).isEqualTo(Problem.POSTS_UNVERIFIED.of(1));

        floods.networks.interfere(request -> Optional.of(new StandInAnswer(503, "")));
        String shy = bluesky.person("Shy #nobot");
        IntStream.range(0, 20_000).forEach(n -> bluesky.post(shy, "#floods"));
        bluesky.post(ben, "With no room to wait #floods");
        bluesky.delete(regretted);
        floods.awaitLines(0);
        assertThat(floods.status().behindSeconds()).isPositive();

        floods.networks.interfere(request -> Optional.empty());
        floods.awaitLines(1);
    }

    @Test
    void editsOfWaitingPostsHoldUpNoRepostAndKeepNothingOffTheTopic() {
        String held = bluesky.post(ana, "The brdge is shut #floods");
        floods.awaitLines(1);

        floods.restart(Collector.Errand.FOLLOW);
        bluesky.repost(ben, held);
        bluesky.edit(held, "The bridge is shut #floods");
        bluesky.edit(bluesky.post(ben, "Soon rewritten #floods"), "Only about cats");
        bluesky.post(ben, "The last #floods");
        floods.await(() -> floods.stored().contains("The last"));

        assertThat(floods.stored()).contains("The bridge", "reasonRepost").doesNotContain("rewritten", "cats");
    }

    @Test
    void aMomentsSilenceIsNotTheEnd() {
        floods.clock.pass(Duration.ofDays(3));
        floods.round();
        assertThat(floods.collector.hasWork()).isTrue();

        floods.clock.pass(Duration.ofHours(-5));
        bluesky.post(ana, "Replayed late #floods");
        floods.clock.pass(Duration.ofHours(5));
        floods.await(() -> !floods.collector.hasWork());
        assertThat(floods.collector.lines()).isOne();
    }

    @Test
    void whoeverOptsOutIsNotCollected() {
        String declared = bluesky.person("Declared long ago");
        bluesky.create(declared, DECLARATIONS, OPT_OUT);
        for (String did :
                List.of(declared, bluesky.person("Hidden", "!no-unauthenticated"), bluesky.person("Shy #nobot"))) {
            bluesky.repost(ana, bluesky.post(did, "Not for collectors #floods"));
        }
        bluesky.post(ana, "For anyone #floods");

        floods.awaitLines(1);

        assertThat(floods.stored()).contains("For anyone");
    }

    @Test
    void whatIsDeletedWithdrawnClosedOrHiddenLeavesThePiecesAndTheUsersOwnCopy() throws IOException {
        List<String> leaving =
                Stream.generate(() -> bluesky.person("Leaving")).limit(3).toList();
        leaving.forEach(did -> bluesky.repost(ben, bluesky.post(did, "By one who leaves #floods")));
        String regretted = bluesky.post(ana, "Soon regretted #floods");
        bluesky.repost(ben, regretted);
        String withdrawn = bluesky.repost(ben, bluesky.post(ana, "This stays #floods"));
        floods.awaitLines(10);
        floods.stores
                .uploads()
                .write(
                        Uploads.key(FollowedFloods.EVENT, "own.jsonl"),
                        floods.stored().getBytes(UTF_8));

        floods.restart(Collector.Errand.FOLLOW);
        bluesky.delete(regretted);
        bluesky.delete(withdrawn);
        bluesky.close(leaving.get(0));
        bluesky.create(leaving.get(1), DECLARATIONS, OPT_OUT);
        bluesky.create(
                leaving.get(2),
                "app.bsky.actor.profile",
                Map.of("labels", Map.of("values", List.of(Map.of("val", "!no-unauthenticated")))));
        floods.awaitLines(1);

        assertThat(floods.stored()).contains("This stays").doesNotContain(ben);
        assertThat(floods.build().at("/input/tweets").asInt()).isOne();
    }

    @Test
    void aDeletionReachesWhatOnlyTheUsersOwnDumpHas() {
        String closed = bluesky.person("Leaving");
        List<String> earlier = Stream.of(ana, ben, closed)
                .map(did -> "at://" + did + "/" + POSTS + "/3kearlier")
                .toList();
        floods.stores
                .uploads()
                .write(
                        Uploads.key(FollowedFloods.EVENT, "own.csv"),
                        earlier.stream()
                                .map(uri -> uri + ",The water is rising #floods")
                                .collect(joining("\n", "uri,text\n", "\n"))
                                .getBytes(UTF_8));
        assertThat(floods.build().at("/input/tweets").asInt()).isEqualTo(3);

        bluesky.delete(earlier.get(0));
        bluesky.close(closed);
        bluesky.delete(bluesky.post(ben, "Only about cats"));
        bluesky.post(ben, "Collected #floods");
        floods.awaitLines(1);

        assertThat(floods.build().at("/input/deleted").asInt()).isEqualTo(2);
        assertThat(Uploads.list(floods.stores.uploads(), FollowedFloods.EVENT)
                        .erasures(floods.stores.uploads(), EventFile.GONE)
                        .lines())
                .hasSize(2);
    }

    @Test
    void whatHasGoneLeavesTimelinesBeforeTheNextBuild() {
        String regretted = bluesky.post(ana, "Soon regretted #floods");
        String stays = bluesky.post(ana, "This stays #floods");
        bluesky.post(ben, "By one who leaves #floods");
        floods.awaitLines(3);
        floods.build();

        bluesky.delete(regretted);
        bluesky.close(ben);
        floods.awaitLines(1);

        assertThat(new Catalog(floods.stores.coordinator())
                        .timeline(FollowedFloods.EVENT, Query.parse(Map.of()))
                        .tweets())
                .extracting(item -> item.tweet().id())
                .containsExactly(stays);
    }

    @Test
    void aTownThatLeavesABioLeavesThePieces() {
        String bridge = bluesky.post(ana, "The bridge is shut #floods");
        bluesky.repost(ana, bridge);
        bluesky.post(ben, "So is the road #floods");
        floods.awaitLines(3);

        bluesky.describe(ana, "Gardener.");
        floods.await(() -> !floods.stored().contains("Leeds"));
        bluesky.repost(ben, bridge);
        floods.awaitLines(4);

        assertThat(floods.stored()).contains("Gardener.", "Cardiff").doesNotContain("Leeds");
        assertThat(floods.build().at("/bios/users").asInt()).isOne();
    }

    @Test
    void nothingIsMissedThroughAnOutageARefusalAndAKill() {
        bluesky.post(ana, "First #floods");
        floods.awaitLines(1);

        floods.networks.interfere(request -> Optional.of(new StandInAnswer(503, "")));
        floods.networks.dropConnections();
        bluesky.post(ana, "During the outage #floods");
        floods.await(() -> floods.collector.problems().toString().contains("503"));

        var refusals = new AtomicInteger();
        floods.networks.interfere(
                request -> request.getHttpURI().getPath().endsWith("getProfiles") && refusals.incrementAndGet() > 0
                        ? Optional.of(new StandInAnswer(429, "", Map.of("Retry-After", "600")))
                        : Optional.empty());
        String edited = bluesky.post(ben, "During the refusl #floods");
        bluesky.post(ben, "Between a post and its edit #floods");
        bluesky.edit(edited, "During the refusal #floods");
        floods.await(() -> refusals.get() > 0);
        floods.round();
        floods.round();
        assertThat(refusals).as("it waits as long as it is told").hasValue(1);
        assertThat(floods.status().behindSeconds()).isGreaterThanOrEqualTo(120);

        floods.networks.interfere(request -> Optional.empty());
        floods.restart(Collector.Errand.FOLLOW);
        floods.collector.gather(() -> true);
        floods.restart(Collector.Errand.FOLLOW);
        floods.awaitLines(4);
        assertThat(floods.status().gaps()).isEmpty();
    }

    @Test
    void whatCannotBeReplayedIsAGapAndItsDeletionsAreLookedUp() {
        String deleted = bluesky.post(ana, "Deleted in the gap #floods");
        String withdrawn = bluesky.repost(ben, bluesky.post(ana, "Before the gap #floods"));
        floods.awaitLines(3);
        String from = floods.status().sources().get(0).through();

        floods.restart(Collector.Errand.FOLLOW);
        floods.clock.pass(Duration.ofDays(2));
        bluesky.post(ben, "Lost in the gap #floods");
        bluesky.delete(deleted);
        bluesky.delete(withdrawn);
        bluesky.forgetEvents();
        bluesky.post(ben, "After the gap #floods");
        String to = floods.clock.instant().toString();
        floods.await(() -> floods.collector.lines() == 2 && floods.stored().contains("After the gap"));

        assertThat(floods.stored()).contains("Before the gap").doesNotContain("Deleted", "Lost", "reasonRepost");
        assertThat(floods.status().gaps()).containsExactly(new FollowingStatus.SourceGap("bluesky", from, to));
    }

    @Test
    void aSleepPastTheEndIsCaughtUpToTheEndAndARecheckOnlyRemoves() {
        String deleted = bluesky.post(ana, "Deleted after the end #floods");
        floods.awaitLines(1);
        floods.restart(Collector.Errand.FOLLOW);
        floods.clock.pass(Duration.ofHours(71));
        String withdrawn = bluesky.repost(ben, bluesky.post(ana, "Just in time #floods"));
        floods.clock.pass(Duration.ofHours(2));
        bluesky.post(ana, "Too late #floods");
        floods.await(() -> !floods.collector.hasWork());
        assertThat(floods.collector.lines()).isEqualTo(3);
        assertThat(floods.status().state()).isEqualTo("ended");

        floods.clock.pass(Duration.ofDays(1));
        bluesky.delete(deleted);
        bluesky.delete(withdrawn);
        Instant asked = floods.clock.instant();
        floods.restart(Collector.Errand.RECHECK);
        floods.await(() -> !floods.collector.hasWork());

        assertThat(floods.stored().lines()).singleElement().asString().contains("Just in time");
        assertThat(Instant.parse(floods.status().lookedAt())).isAfter(asked);
        assertThat(floods.status().gaps()).isEmpty();
    }

    @Test
    void anErasedAccountLeavesThePiecesAndIsNotCollectedAgain() {
        bluesky.repost(ben, bluesky.post(ana, "To be erased #floods"));
        bluesky.post(ben, "This stays #floods");
        floods.awaitLines(3);
        floods.build();

        assertThat(Erasure.run(floods.site, FollowedFloods.EVENT, ana)).isEqualTo(2);
        assertThat(floods.stored()).doesNotContain(ana);

        bluesky.post(ana, "Back again #floods");
        bluesky.post(ben, "And this #floods");
        floods.awaitLines(2);
        assertThat(floods.stored()).contains("And this").doesNotContain(ana);
    }

    @Test
    void aCollectorStoresNothingOnceAnotherHasTheEventOrItIsRemoved() {
        Collector first = floods.collector;
        bluesky.post(ana, "Seen by both #floods");
        first.gather(() -> true);
        floods.collector = null;
        floods.restart(Collector.Errand.FOLLOW);
        assertThat(first.save()).isFalse();
        assertThat(first.hasWork()).isFalse();

        floods.collector.gather(() -> true);
        new Removal(floods.site, FollowedFloods.EVENT).ofEvent();
        assertThat(floods.collector.save()).isFalse();
        assertThat(floods.pieces()).isEmpty();
        assertThat(floods.status()).isNull();
    }
}
