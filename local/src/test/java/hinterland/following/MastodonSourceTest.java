package hinterland.following;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.node.ObjectNode;
import hinterland.base.Json;
import hinterland.events.identity.Erasures;
import hinterland.events.settings.Settings;
import hinterland.standins.StandInAnswer;
import hinterland.standins.StandInMastodon;
import java.io.IOException;
import java.net.InetAddress;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MastodonSourceTest {
    @TempDir
    Path folder;

    private FollowedFloods floods;
    private StandInMastodon mastodon;
    private ObjectNode ana;

    @BeforeEach
    void follow() throws IOException {
        floods = new FollowedFloods(folder, "\"mastodon\": \"https://Town.example/\"");
        mastodon = floods.mastodon;
        ana = mastodon.person("ana", "Leeds");
    }

    @AfterEach
    void close() {
        floods.close();
    }

    private void post(int count, String tag) {
        IntStream.range(0, count).forEach(n -> mastodon.post(ana, "Report " + n, tag));
    }

    @Test
    void everyPageOfEveryHashtagIsReadEvenIfTheFirstPollIsLate() {
        post(95, "floods");
        mastodon.post(ana, "For a neighbour", "storm", mastodon.person("ben", "Cardiff"));
        mastodon.post(ana, "Unlisted elsewhere", "cats");
        mastodon.post(mastodon.person("shy", "Leeds").put("noindex", true), "Not for collectors", "storm");
        floods.awaitLines(97);

        floods.restart(Collector.Errand.FOLLOW);
        post(81, "storm");
        floods.awaitLines(178);

        assertThat(floods.stored()).contains("ben@town.example").doesNotContain("shy", "cats");
        assertThat(floods.build().path("input").toString())
                .contains("\"tweets\":177", "\"profiles\":1", "\"rejected\":0");
    }

    @Test
    void deletionsEditsAndOptOutsAreFoundButAnErrorIsNoDeletion() {
        ObjectNode ben = mastodon.person("ben", "Cardiff");
        ObjectNode deleted = mastodon.post(ana, "Soon regretted", "floods", mastodon.person("cy", "Bristol"));
        ObjectNode edited = mastodon.post(ana, "A wrong toll", "floods");
        mastodon.post(ben, "By one who opts out", "floods");
        floods.awaitLines(4);

        for (StandInAnswer fault : List.of(
                new StandInAnswer(500, List.of()), new StandInAnswer(200, "<html>"), new StandInAnswer(404, ""))) {
            floods.networks.interfere(request -> Optional.of(fault)
                    .filter(any -> !request.getHttpURI().getPath().contains("timelines")));
            floods.round();
            assertThat(floods.collector.problems()).isNotEmpty();
            assertThat(floods.collector.lines()).isEqualTo(4);
        }

        floods.networks.interfere(request -> Optional.empty());
        mastodon.delete(deleted);
        edited.put("content", "The right toll #floods").put("reblogs_count", 7);
        ben.put("note", "#nobot");
        floods.awaitLines(1);
        assertThat(floods.stored())
                .contains("The right toll", "\"reblogs_count\":7")
                .doesNotContain("Bristol");
    }

    @Test
    void pollingLeavesCallsForTheLook() {
        ObjectNode deleted = mastodon.post(ana, "Soon regretted", "floods");
        for (int round = 0; round < 150; round++) {
            if (round == 100) {
                assertThat(floods.collector.lines()).isOne();
                mastodon.delete(deleted);
            }
            floods.clock.pass(Duration.ofSeconds(1));
            floods.collector.gather(() -> true);
            floods.collector.save();
        }
        assertThat(floods.collector.lines()).isZero();
    }

    @Test
    void itKeepsToTheRateLimitAndNamesItself() {
        List<Instant> calls = new CopyOnWriteArrayList<>();
        Set<String> agents = ConcurrentHashMap.newKeySet();
        floods.networks.interfere(request -> {
            calls.add(floods.clock.instant());
            agents.add(request.getHeaders().get("User-Agent"));
            return Optional.empty();
        });
        post(2000, "floods");
        floods.await(() -> calls.size() > 400);

        assertThat(floods.collector.lines()).isEqualTo(2000);
        for (int k = 300; k < calls.size(); k++) {
            assertThat(Duration.between(calls.get(k - 300), calls.get(k)))
                    .isGreaterThanOrEqualTo(Duration.ofMinutes(5));
        }
        assertThat(agents).singleElement().asString().startsWith("Hinterland/");
    }

    @Test
    void aServerThatWantsATokenRedirectsOrIsTooOldIsRefusedByName() {
        post(1, "floods");
        String elsewhere = floods.networks.variables().get("HINTERLAND_MASTODON") + "/api/v1/statuses";
        Map.of(401, "token", 422, "token", 302, "elsewhere", 404, "4.3").forEach((status, cause) -> {
            floods.networks.interfere(
                    request -> Optional.of(new StandInAnswer(status, "", Map.of("Location", elsewhere))));
            floods.round();
            assertThat(floods.collector.refused()).isTrue();
            assertThat(floods.status().sources().get(0).problem().text()).contains(FollowedFloods.SERVER, cause);
        });
        assertThat(floods.pieces()).isEmpty();
    }

    @Test
    void anAnswerThatIsTooLargeIsNotRead() {
        ObjectNode huge = mastodon.post(ana, "x".repeat(9 << 20), "floods");
        floods.round();
        assertThat(floods.collector.problems()).isNotEmpty();
        assertThat(floods.pieces()).isEmpty();

        huge.put("content", "Short now #floods").put("created_at", "2999-01-01T00:00:00Z");
        floods.awaitLines(1);
        assertThat(floods.stored()).doesNotContain("2999-");
    }

    @Test
    void piecesStayFewAndLoseNothing() {
        var pieces = new Pieces(floods.stores.uploads(), FollowedFloods.EVENT);
        for (int round = 1; round <= 100; round++) {
            var haul = new Haul(pieces);
            haul.add(PieceLine.of(FollowedFloods.SERVER, mastodon.post(ana, "Report", "floods"), 0));
            pieces.save(haul, Erasures.NONE);
            assertThat(floods.pieces()).hasSizeLessThan(8);
        }
        assertThat(floods.stored().lines().distinct()).hasSize(100);
    }

    @Test
    void onlyAPublicHostIsAServer() throws IOException {
        for (String server : List.of(
                "localhost",
                "127.0.0.1",
                "10.1",
                "[::1]",
                "town.example:8443",
                "http://town.example",
                "a@town.example",
                "town.example/x",
                "printer.local")) {
            assertThatThrownBy(() ->
                            Settings.parse("event.json", Json.bytes(Map.of("hashtags", "floods", "mastodon", server))))
                    .hasMessageContaining("not a public server");
        }
        for (String address : List.of(
                "127.0.0.1",
                "10.0.0.1",
                "172.16.0.1",
                "169.254.0.1",
                "100.64.0.1",
                "0.0.0.0",
                "::1",
                "fd00::1",
                "fe80::1")) {
            assertThat(Service.isPublic(InetAddress.getByName(address)))
                    .as(address)
                    .isFalse();
        }
        assertThat(Service.isPublic(InetAddress.getByName("198.51.100.7"))).isTrue();
    }
}
