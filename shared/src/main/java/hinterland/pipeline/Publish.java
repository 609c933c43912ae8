package hinterland.pipeline;

import com.fasterxml.jackson.databind.JsonNode;
import hinterland.base.Deflated;
import hinterland.base.Json;
import hinterland.census.Census;
import hinterland.classifiers.LocationCorpus;
import hinterland.events.BuildItems;
import hinterland.events.EventState;
import hinterland.inference.Placements;
import hinterland.places.Outlines;
import hinterland.pools.Candidates;
import hinterland.pools.Cards;
import hinterland.pools.Pools;
import hinterland.pools.Reserves;
import hinterland.settings.Settings;
import hinterland.store.Missing;
import hinterland.timelines.ServingManifest;
import hinterland.uploads.Setup;
import java.util.Map;
import java.util.Optional;

/** Infers regions, ranks the candidates, writes the build's items and then swaps the event's pointer to them. */
public final class Publish {
    private Publish() {}

    public static Outcome run(Build build) {
        Outcome outcome = build.attempt("Ranking the tweets.", () -> publish(build));
        // What follows is repeated by a retry, which finds the build settled.
        if (!build.isLive()) {
            if (build.stores().coordinator().state(build.event()).settled() >= build.number()) {
                build.buildItems().clear();
            }
        } else {
            try {
                build.plan().settings().protocols().forEach(protocol -> Train.evaluate(build, protocol));
            } catch (Missing sweptAway) {
                return Outcome.of(Outcome.Result.SUPERSEDED);
            }
        }
        return outcome;
    }

    private static Outcome publish(Build build) {
        Build.Ground ground = build.ground();
        Setup setup = build.setup(ground.plan());
        Settings settings = setup.settings();
        LocationCorpus corpus = LocationCorpus.unpack(build.open(Artifact.CORPUS));
        Models models = Models.unpack(build.open(Artifact.MODEL), corpus);

        Placements placements = models.inference()
                .model()
                .map(model -> model.place(ground.shards(), ground.census(), corpus, setup.gazetteer()))
                .orElseGet(() -> Placements.known(ground.census()));
        build.write(Artifact.PLACEMENTS, placements::pack);
        Cards cards = build.cards(ground, placements);
        var reserves = new Reserves(settings.replies(), settings.abroad());
        var pools = new Pools(
                Candidates.of(ground.shards(), placements, models.classifier(), cards.scorer(), reserves),
                setup.regions().size());
        var manifest = new ServingManifest(
                setup.regions().stream()
                        .map(region ->
                                new ServingManifest.ServedRegion(region.code(), region.name(), region.population()))
                        .toList(),
                pools.cells(),
                models.score().name().toString(),
                models.score().accuracy());

        Map<String, byte[]> items = pools.items(ground.shards(), cards::of);
        items.put(ServingManifest.ITEM_NAME, Json.bytes(manifest));
        JsonNode report =
                new Report(build, ground, setup, corpus, models, placements, cards.scorer(), pools, manifest).toJson();
        items.put(BuildItems.REPORT, Deflated.of(Json.bytes(report)));
        Optional.ofNullable(Outlines.geoJson(setup.gazetteer()))
                .ifPresent(outlines -> items.put(BuildItems.OUTLINES, Deflated.of(outlines)));
        build.buildItems().put(items);

        long tweets = ground.census().observations(Census.KEPT).count();
        boolean live = build.stores()
                .coordinator()
                .publish(
                        build.event(),
                        new EventState.Live(
                                build.number(),
                                ground.plan().inputs(),
                                setup.gazetteer().country(),
                                tweets));
        build.stores().queues().sweep(build.event());
        return new Outcome(
                live ? Outcome.Result.DONE : Outcome.Result.SUPERSEDED,
                Map.of("items", (long) items.size(), "storedTweets", (long) pools.storedTweets()));
    }
}
