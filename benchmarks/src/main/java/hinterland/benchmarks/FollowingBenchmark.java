package hinterland.benchmarks;

import static java.util.Objects.requireNonNull;

import hinterland.base.Json;
import hinterland.build.Stores;
import hinterland.build.pipeline.Planner;
import hinterland.events.BuildCoordinator;
import hinterland.events.uploads.EventFile;
import hinterland.events.uploads.Uploads;
import hinterland.following.Collector;
import hinterland.following.Services;
import hinterland.local.embedded.DataFolder;
import hinterland.standins.StandInBluesky;
import hinterland.standins.StandIns;
import hinterland.standins.SteppedClock;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.apache.commons.io.file.PathUtils;

/** Follows an invented day on stand-ins for the networks, which share this machine. */
public final class FollowingBenchmark {
    private static final String EVENT = "followed";
    private static final int STEPS_IN_A_DAY = 288;
    private static final int MOST_ROUNDS = 20;

    /** Jetstream carries about 500 a second. */
    private static final int EVENTS_IN_AN_HOUR = 1_800_000;

    private final SteppedClock clock = new SteppedClock(Instant.now().minus(Duration.ofDays(1)));
    private final StandIns networks = new StandIns(clock);
    private final StandInBluesky bluesky = networks.bluesky();
    private final SplittableRandom random = new SplittableRandom(1);
    private final List<String> people = new ArrayList<>();
    private final DataFolder site;
    private final Path data;

    private FollowingBenchmark(Path data) throws IOException {
        this.data = data;
        site = new DataFolder(data, StageProcess.QUIET);
    }

    /** Takes the sizes of the days. The command itself is timed after one of 100,000. */
    public static void main(String[] args) throws IOException, InterruptedException {
        for (String size : args.length == 0 ? new String[] {"100000", "1000000"} : args) {
            int posts = Integer.parseInt(size);
            var benchmark = new FollowingBenchmark(Files.createTempDirectory("hinterland-followed"));
            try (benchmark.site;
                    benchmark.networks) {
                Measure.say("%nA day of %,d posts", posts);
                benchmark.day(posts);
                if (posts == 100_000) {
                    benchmark.live();
                }
            } finally {
                PathUtils.deleteDirectory(benchmark.data);
            }
        }
    }

    /** Collects in steps of five minutes by a clock of its own, and builds every six hours. */
    private void day(int posts) throws IOException {
        Stores own = site.stores();
        var stores = new Stores(
                own.uploads(),
                own.work(),
                new BuildCoordinator(own.coordinator().table(), clock, Duration.ofDays(9)),
                own.queues(),
                own.workspace());
        own.uploads()
                .write(
                        Uploads.key(EVENT, EventFile.SETTINGS.fileName()),
                        Json.bytes(Map.of(
                                "country",
                                "CL",
                                "hashtags",
                                "noche",
                                "bluesky",
                                true,
                                "until",
                                Instant.now().plus(Duration.ofDays(1)).toString())));
        Planner.run(stores, EVENT);
        // People join all day, but the stand-in has them from the start, so that only the collector's memory can grow.
        IntStream.rangeClosed(0, posts / 10)
                .forEach(person -> people.add(bluesky.person("Vivo en " + Chatter.townOf(person))));
        try (var collector = new Collector(
                stores,
                EVENT,
                new Services(networks.variables()::get, clock),
                Collector.Errand.FOLLOW,
                Duration.ZERO)) {
            int rounds = 0;
            for (int step = 1; step <= STEPS_IN_A_DAY; step++) {
                chatter(posts / STEPS_IN_A_DAY, Math.max(1, people.size() * step / STEPS_IN_A_DAY));
                clock.pass(Duration.ofMinutes(5));
                rounds += collect(collector, (long) step * (posts / STEPS_IN_A_DAY));
                bluesky.freeMemory();
                if (step % (STEPS_IN_A_DAY / 4) == 0) {
                    site.build(EVENT);
                    System.gc();
                    Measure.say(
                            "hour %2d: all %,9d posts stored in %3d rounds, %3d files, %4d MB of heap in use",
                            step / 12,
                            collector.lines(),
                            rounds,
                            PathUtils.countDirectory(data).getFileCounter().get(),
                            (Runtime.getRuntime().totalMemory()
                                            - Runtime.getRuntime().freeMemory())
                                    >> 20);
                }
            }
        }
    }

    /** A round ends when the stream pauses, so a step may take several. Returns how many it took. */
    private static int collect(Collector collector, long sent) {
        for (int round = 1; round <= MOST_ROUNDS; round++) {
            collector.gather(() -> true);
            collector.save();
            if (collector.lines() == sent) {
                return round;
            }
        }
        throw new IllegalStateException(
                collector.lines() + " of " + sent + " posts were stored: " + collector.problems());
    }

    /** A third are reposts, and one in fifty more is deleted. */
    private void chatter(int posts, int arrived) {
        List<String> recent = new ArrayList<>();
        for (int count = 0; count < posts; count++) {
            String did = people.get(random.nextInt(arrived));
            if (!recent.isEmpty() && random.nextInt(3) == 0) {
                bluesky.repost(did, recent.get(random.nextInt(recent.size())));
            } else {
                recent.add(bluesky.post(did, Chatter.words(random, 5 + random.nextInt(14)) + " #noche"));
            }
            if (random.nextInt(50) == 0) {
                bluesky.delete(bluesky.post(did, "Borrado #noche"));
            }
        }
    }

    /** The command itself, with its usual settings: how soon a post is served, and how soon an hour's stop is made up. */
    private void live() throws IOException, InterruptedException {
        clock.pass(Duration.between(clock.instant(), Instant.now()));
        Process follower = start();
        secondsToServe();
        double[] seconds = new double[10];
        for (int k = 0; k < seconds.length; k++) {
            Thread.sleep(random.nextInt(5000));
            seconds[k] = secondsToServe();
        }
        Arrays.sort(seconds);
        Measure.say(
                "a post is served after %.1f s at the median, and %.1f s at most",
                seconds[seconds.length / 2], seconds[seconds.length - 1]);
        follower.destroy();
        follower.waitFor();

        String stranger = bluesky.person("");
        IntStream.range(0, 1000).forEach(count -> bluesky.post(stranger, Chatter.words(random, 20)));
        bluesky.repeat(1000, EVENTS_IN_AN_HOUR / 1000 - 1);
        follower = start();
        double stop = secondsToServe();
        Measure.say(
                "%,d events, all of them posts, are made up in %.0f s: %,.0f a second, or %.0f times as fast as they come",
                EVENTS_IN_AN_HOUR, stop, EVENTS_IN_AN_HOUR / stop, 3600 / stop);
        follower.destroy();
        follower.waitFor();
    }

    private Process start() throws IOException {
        ProcessBuilder command = Timed.start("./hinterland", "follow", EVENT, "--data", data)
                .redirectError(ProcessBuilder.Redirect.DISCARD);
        command.environment().putAll(networks.variables());
        return command.start();
    }

    private double secondsToServe() throws InterruptedException {
        long before = served();
        long began = System.nanoTime();
        clock.pass(Duration.between(clock.instant(), Instant.now()));
        bluesky.post(people.get(0), Chatter.words(random, 12) + " #noche");
        while (served() == before) {
            Thread.sleep(50);
        }
        return (System.nanoTime() - began) / 1e9;
    }

    private long served() {
        return requireNonNull(site.stores().coordinator().state(EVENT).live()).tweets();
    }
}
