package hinterland.pipeline;

import hinterland.base.BadInput;
import hinterland.base.BinaryReader;
import hinterland.base.BinaryWriter;
import hinterland.base.FormatVersion;
import hinterland.base.Json;
import hinterland.census.Census;
import hinterland.census.Survey;
import hinterland.events.BuildItems;
import hinterland.events.EventState;
import hinterland.events.NotServed;
import hinterland.events.Status;
import hinterland.inference.Placements;
import hinterland.interest.CollectionStatistics;
import hinterland.interest.InterestModel;
import hinterland.interest.InterestScorer;
import hinterland.interest.QueryLog;
import hinterland.places.Region;
import hinterland.pools.Cards;
import hinterland.shards.Shards;
import hinterland.store.Missing;
import hinterland.uploads.Companion;
import hinterland.uploads.Setup;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** One numbered build of an event, and the way to its artifacts. */
public record Build(Stores stores, String event, long number) {
    /** The build to which an artifact's key belongs. */
    public static Build owning(Stores stores, String key) {
        String[] parts = key.split("/");
        return new Build(stores, parts[1], Long.parseLong(parts[2]));
    }

    /** Throws {@link NotServed} if the event has no build in service. */
    public static Build live(Stores stores, String event) {
        return new Build(stores, event, stores.coordinator().buildItems(event).build());
    }

    public Plan plan() {
        return Json.readStored(stores.work().read(key(Artifact.PLAN)), Plan.class);
    }

    /** What every stage after the first works on. */
    public record Ground(Plan plan, Shards shards, Census census) {}

    public Ground ground() {
        Plan plan = plan();
        return new Ground(plan, shards(plan), Census.unpack(open(Artifact.USERS)));
    }

    /**
     * The gazetteer and the hub. Throws {@link Missing} if an upgrade has changed the regions since the build began.
     */
    Setup setup(Plan plan) {
        Optional<Setup.Named> regions = stores.work()
                .find(key(Artifact.REGIONS))
                .map(entry -> new Setup.Named(
                        Companion.REGIONS.fileName(), stores.work().read(entry)));
        Setup setup = Setup.of(plan.settings(), regions, Optional.empty());
        if (!setup.regions().stream().map(Region::code).toList().equals(plan.regions())) {
            throw new Missing(key(Artifact.REGIONS));
        }
        return setup;
    }

    public Placements placements(Ground ground) {
        return Placements.unpack(open(Artifact.PLACEMENTS), ground.census());
    }

    /** Reads the whole event once, for the statistics against which interest is measured. */
    public Cards cards(Ground ground, Placements placements) {
        List<QueryLog> logs = new ArrayList<>();
        if (stores.work().find(key(Artifact.QUERIES)).isPresent()) {
            try {
                logs.add(QueryLog.read(
                        Companion.QUERIES.fileName(), stores.work().open(key(Artifact.QUERIES))));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        var scorer = new InterestScorer(
                InterestModel.parse(stores.work().read(key(Artifact.INTEREST))),
                CollectionStatistics.of(ground.shards(), ground.census(), logs));
        return new Cards(
                placements,
                scorer,
                ground.plan().regions(),
                Survey.Source.byObservation(ground.plan().sources()));
    }

    Shards shards(Plan plan) {
        return new Shards(
                stores.work(),
                plan.accepted().stream().map(part -> part.shard().blocks()).toList());
    }

    BuildItems buildItems() {
        return new BuildItems(stores.coordinator().table(), event, number);
    }

    boolean isLive() {
        EventState.Live live = stores.coordinator().state(event).live();
        return live != null && live.build() == number;
    }

    String key(Artifact artifact) {
        return artifact.key(event, number);
    }

    BinaryReader open(Artifact artifact) {
        var in = new BinaryReader(stores.work().read(key(artifact)));
        FormatVersion.require(in.integer());
        return in;
    }

    void write(Artifact artifact, Consumer<BinaryWriter> content) {
        var out = new BinaryWriter(1 << 16).number(FormatVersion.VERSION);
        content.accept(out);
        stores.work().write(key(artifact), out.toBytes());
    }

    /** Runs a stage, unless the artifact that it ends with is there already. */
    Outcome make(Artifact last, String doing, Supplier<Outcome> stage) {
        return stores.work().find(key(last)).isPresent() ? Outcome.of(Outcome.Result.SKIPPED) : attempt(doing, stage);
    }

    /** Runs a stage unless a newer build is settled, and turns the faults that no retry can mend into outcomes. */
    Outcome attempt(String doing, Supplier<Outcome> stage) {
        if (!report(Status.BUILDING, doing)) {
            stores.queues().sweep(event);
            return Outcome.of(Outcome.Result.SUPERSEDED);
        }
        try {
            return stage.get();
        } catch (Missing changedUnderUs) {
            stores.queues().build(event);
            return Outcome.of(Outcome.Result.SUPERSEDED);
        } catch (BadInput e) {
            return fail(String.valueOf(e.getMessage()));
        } catch (OutOfMemoryError e) {
            return fail(Capacity.exceeded());
        }
    }

    boolean report(Status status, String message) {
        return stores.coordinator().report(event, number, status, message);
    }

    private Outcome fail(String message) {
        report(Status.FAILED, message);
        return Outcome.of(Outcome.Result.REFUSED);
    }
}
