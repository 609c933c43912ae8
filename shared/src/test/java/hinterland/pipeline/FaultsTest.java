package hinterland.pipeline;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import hinterland.api.Catalog;
import hinterland.store.ObjectStore;
import hinterland.timelines.Query;
import hinterland.uploads.Receipt;
import hinterland.uploads.Recipe;
import hinterland.uploads.Shard;
import hinterland.uploads.Sharder;
import hinterland.uploads.Uploads;
import java.io.ByteArrayInputStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** After any fault the event equals a clean run's, and no reader ever sees half a build. */
class FaultsTest {
    private static final String A = Post.dump(Post.crowd(0, 15));
    private static final String B = Post.dump(Post.crowd(10, 15));
    private static final String ONLY_A = World.of("", A).content();
    private static final String BOTH = World.of("", A, B).content();

    @Test
    void aFailureBeforeOrAfterAnyWriteIsMendedByTheRetry() {
        int writes = 0;
        for (boolean struck = true; struck; writes++) {
            World world = World.of("", A).upload("dump1.jsonl", B);
            var left = new AtomicInteger(writes);
            world.hook = write -> {
                if (left.getAndDecrement() == 0) {
                    assertThat(world.content()).as(write).isIn(ONLY_A, BOTH);
                    throw new World.Fault();
                }
            };
            assertClean(world.drain(), BOTH);
            struck = left.get() < 0;
        }
        assertThat(writes).isGreaterThan(50);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 8})
    void messagesMayComeTwiceAndInAnyOrder(int seed) {
        var random = new Random(seed);
        World world = World.of("", A)
                .upload("extra.jsonl", Post.dump(Post.crowd(40, 5)))
                .upload("dump1.jsonl", B);
        List<World.Message> again = new ArrayList<>();
        for (int step = 0; !world.pending.isEmpty() || step <= 8; step++) {
            if (step == 8) {
                world.delete("extra.jsonl");
            }
            if (!world.pending.isEmpty()) {
                World.Message message = world.pending.remove(random.nextInt(world.pending.size()));
                world.deliver(message);
                if (!again.remove(message) && step < 40) {
                    again.add(message);
                    world.pending.add(message);
                }
            }
            assertThat(world.picks("size=200", "id"))
                    .hasSize(world.report().at("/input/tweets").asInt());
        }
        assertClean(world, BOTH);
    }

    @ParameterizedTest
    @ValueSource(strings = {"after put builds", "amid items", "after items"})
    void anOlderBuildThatIsOvertakenMidwayLeavesNoTrace(String moment) {
        World world = new World().settings("").upload("dump0.jsonl", A).until("model");
        world.hook = write -> {
            if (write.startsWith(moment)) {
                world.hook = later -> {};
                world.upload("dump1.jsonl", B).drain();
            }
        };
        assertClean(world.drain(), BOTH);
    }

    @Test
    void steadyUploadsCannotStarveABuild() {
        World world = new World().settings("").upload("dump0.jsonl", A).until("model");
        World.Message publish = world.pending.remove(0);
        world.upload("dump1.jsonl", B).until("corpus").deliver(publish);

        assertThat(world.content()).isEqualTo(ONLY_A);
        assertThat(world.report().path("status").asText()).isEqualTo("building");
        assertClean(world.drain(), BOTH);
    }

    @ParameterizedTest
    @ValueSource(strings = {"build", "users", "corpus", "model", "sweep"})
    void anUploadMayBeReplacedOrDeletedDuringABuild(String stage) {
        World replaced =
                new World().settings("").upload("dump0.jsonl", A).upload("dump1.jsonl", Post.dump(Post.crowd(50, 9)));
        assertClean(replaced.until(stage).upload("dump1.jsonl", B).drain(), BOTH);

        World deleted = new World().settings("").upload("dump0.jsonl", A).upload("dump1.jsonl", B);
        assertClean(deleted.until(stage).delete("dump1.jsonl").drain(), ONLY_A);
    }

    @Test
    void aBuildOfAnUploadThatWasAddedAndRemovedNeverGoesLive() {
        World world = World.of("", A).upload("dump1.jsonl", B).until("model");
        World.Message late = world.pending.remove(0);
        world.delete("dump1.jsonl").until("sweep").deliver(late);

        assertClean(world.drain(), ONLY_A);
    }

    @Test
    void aStageThatTimesOutShowsAsFailedWhileTheLastBuildServes() {
        World world = World.of("", A).upload("dump1.jsonl", B).until("corpus");
        JsonNode later = new Catalog(world.coordinator(Duration.ofMinutes(21))).report(World.EVENT);

        assertThat(world.report().path("status").asText()).isEqualTo("building");
        assertThat(later.path("status").asText()).isEqualTo("failed");
        assertThat(later.at("/input/tweets").asInt()).isEqualTo(15);
        assertClean(world.drain(), BOTH);
    }

    @Test
    void dumpsWaitForSettingsThatArriveLast() {
        World world = new World().upload("dump0.jsonl", A).drain();

        assertThat(world.report().path("status").asText()).isEqualTo("waiting");
        assertThat(world.report().path("message").asText()).contains("event.json");
        assertThat(world.get(World.path() + "/timeline", "").status()).isEqualTo(409);
        assertClean(world.settings("").drain(), ONLY_A);
    }

    @Test
    void brokenSettingsFailOnceAndLeaveTheLastBuildInService() {
        World world = World.of("", A).settings("\"hub\": \"Narnia\"").drain();

        assertThat(world.report().path("status").asText()).isEqualTo("failed");
        assertThat(world.report().path("message").asText()).contains("hub", "CL-RM");
        assertThat(world.content()).isEqualTo(ONLY_A);
        assertClean(world.settings("").drain(), ONLY_A);
    }

    @Test
    void aRefusedFileIsReportedAndCostsOnlyItself() {
        JsonNode report = World.of("", A, "\u0001\u0002 nothing here").report();

        assertThat(report.at("/uploads/1/status").asText()).isEqualTo("refused");
        assertThat(report.at("/uploads/1/problems/0").asText()).contains("dump1.jsonl");
        assertThat(report.at("/input/tweets").asInt()).isEqualTo(15);
    }

    @Test
    void aFileThatIsStoredPastTheLimitIsRefusedUnread() {
        var dump = new ObjectStore.Entry(Uploads.key(World.EVENT, "all.jsonl"), "etag", 41_000_000_000L);
        var content = new ByteArrayInputStream(new byte[10]);

        Receipt receipt = new Sharder(new World().work)
                .ensure(World.EVENT, dump, Recipe.of(Map.of(), Optional.empty()), () -> content);

        assertThat(receipt.refusal()).contains("all.jsonl", "40 GB");
        assertThat(content.available()).isEqualTo(10);
    }

    @Test
    void twoHundredFilesWithAwkwardNamesCauseFewBuildsAndAreParsedOnce() {
        World world = new World().settings("");
        IntStream.range(0, 200).forEach(n -> world.upload("día 1/a+b %" + n + ".jsonl", Post.dump(Post.crowd(n, 1))));
        for (int n = 0; !world.pending.isEmpty(); n++) {
            // The build queue's window closes after every fifty messages.
            int build = world.pending.indexOf(new World.Message("build", World.EVENT));
            world.deliver(world.pending.remove(n % 50 == 49 && build >= 0 ? build : 0));
        }
        world.upload("one more.jsonl", Post.dump(Post.crowd(200, 1)))
                .settings("\"replies\": true, \"columns\": {\"text\": \"t\"}")
                .drain();

        assertThat(world.report().at("/input/tweets").asInt()).isEqualTo(201);
        assertThat(world.delivered)
                .filteredOn(message -> message.stage().equals("users"))
                .hasSizeLessThan(5);
        assertThat(world.uploads.opened)
                .filteredOn(key -> key.endsWith(".jsonl"))
                .hasSize(201);
    }

    @Test
    void aDumpThatIsBeingReadIsNotAskedForAgain() {
        World world = new World().settings("").drain().upload("dump0.jsonl", A);
        world.hook = write -> {
            if (write.startsWith("before put shards")) {
                world.hook = later -> {};
                world.deliver(new World.Message("build", World.EVENT));
                assertThat(world.pending).isEmpty();
                assertThat(world.report().path("message").asText()).isEqualTo("Reading dump0.jsonl.");
            }
        };
        assertClean(world.drain(), ONLY_A);
    }

    @Test
    void aRemovedEventLeavesOnlyItsCounter() {
        World world = World.of("", A).delete("dump0.jsonl").delete("event.json").drain();

        assertThat(world.get(World.path(), "").status()).isEqualTo(404);
        assertThat(world.work.objects).isEmpty();
        assertThat(world.table.items).hasSize(1);
        assertThat(world.settings("")
                        .upload("dump0.jsonl", A)
                        .drain()
                        .report()
                        .path("build")
                        .asInt())
                .isGreaterThan(2);
    }

    @Test
    void aColdTimelineTakesFourReadsAndAWarmOneReadsThePointer() {
        World world = World.of("", Post.dump(Post.crowd(0, 400)));
        var catalog = new Catalog(world.stores.coordinator());
        Query query = Query.parse(Map.of("size", List.of("100"), "from", List.of("2012-10-28T12:20Z")));

        world.table.reads = 0;
        catalog.timeline(World.EVENT, query);
        assertThat(world.table.reads).isEqualTo(4);
        catalog.timeline(World.EVENT, query);
        assertThat(world.table.reads).isEqualTo(5);
    }

    /** Ready, with that content, and with nothing stored but the live build and its shards. */
    private static void assertClean(World world, String content) {
        world.hook = write -> {};
        Build live = world.live();
        String folder = Artifact.folder(World.EVENT) + live.number() + "/";
        Set<Shard> shards = live.plan().parts().stream().map(Plan.Part::shard).collect(toSet());

        assertThat(world.report().path("status").asText()).isEqualTo("ready");
        assertThat(world.content()).isEqualTo(content);
        assertThat(world.work.objects.keySet())
                .allMatch(key ->
                        key.startsWith(folder) || (key.startsWith("shards/") && shards.contains(Shard.owning(key))));
        assertThat(world.table.items.keySet())
                .allMatch(key ->
                        key.partition().equals("events") || key.partition().startsWith(folder));
    }
}
