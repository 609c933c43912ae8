package hinterland.pipeline;

import hinterland.base.FormatVersion;
import hinterland.base.Json;
import hinterland.base.Version;
import hinterland.census.Survey;
import hinterland.events.Status;
import hinterland.places.Region;
import hinterland.settings.Settings;
import hinterland.store.ObjectStore;
import hinterland.uploads.Companion;
import hinterland.uploads.Digest;
import hinterland.uploads.Recipe;
import hinterland.uploads.Setup;
import hinterland.uploads.Shard;
import hinterland.uploads.Uploads;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Starts a build from the event's present uploads: de-duplicates, places users and measures centralization. */
public final class Geolocate {
    private Geolocate() {}

    public static Outcome run(Stores stores, String event) {
        // The number is taken before the listing, so that a higher number never has an older view.
        var build = new Build(stores, event, stores.coordinator().begin(event));
        return build.attempt("Placing users.", () -> plan(build, Uploads.list(stores.uploads(), event)));
    }

    /** Equal for two builds exactly when they would give the same result. */
    private static String inputs(Uploads uploads, Optional<ObjectStore.Entry> model) {
        return Digest.of(List.of(
                Version.NUMBER,
                uploads.fingerprint(),
                model.map(ObjectStore.Entry::etag).orElse("")));
    }

    private static Outcome plan(Build build, Uploads uploads) {
        Stores stores = build.stores();
        Optional<byte[]> json = uploads.read(stores.uploads(), Companion.SETTINGS);
        if (uploads.dumps().isEmpty() || json.isEmpty()) {
            stores.coordinator().retire(build.event(), build.number(), awaited(uploads));
            stores.queues().sweep(build.event());
            return Outcome.of(Outcome.Result.WAITING);
        }
        Settings settings = Settings.parse(Companion.SETTINGS.fileName(), json.get());
        Optional<Setup.Named> regions = uploads.named(stores.uploads(), Companion.REGIONS);
        Setup setup = Setup.of(settings, regions, uploads.named(stores.uploads(), Companion.ACCOUNTS));
        Recipe recipe = Recipe.of(settings.columns(), uploads.read(stores.uploads(), Companion.ERASED));
        if (awaitsShards(build, uploads, recipe)) {
            return Outcome.of(Outcome.Result.WAITING);
        }
        var models = new InterestModels(stores);
        Optional<ObjectStore.Entry> model = models.find(settings.interestModel());
        if (stores.coordinator().confirm(build.event(), build.number(), inputs(uploads, model))) {
            stores.queues().sweep(build.event());
            return Outcome.of(Outcome.Result.SKIPPED);
        }
        List<Plan.Part> parts = uploads.dumps().parallelStream()
                .map(dump -> {
                    Shard shard = Shard.of(build.event(), dump, recipe);
                    return new Plan.Part(Uploads.name(dump.key()), shard, shard.read(stores.work()));
                })
                .toList();
        var plan = new Plan(
                FormatVersion.VERSION,
                Version.NUMBER,
                inputs(uploads, model),
                settings,
                setup.regions().stream().map(Region::code).toList(),
                parts);
        Capacity.require(
                parts.stream().mapToLong(part -> part.receipt().observations()).sum());
        stores.work().write(build.key(Artifact.PLAN), Json.bytes(plan));
        stores.work().write(build.key(Artifact.INTEREST), models.read(settings.interestModel(), model));
        uploads.read(stores.uploads(), Companion.QUERIES)
                .ifPresent(log -> stores.work().write(build.key(Artifact.QUERIES), log));
        regions.ifPresent(file -> stores.work().write(build.key(Artifact.REGIONS), file.content()));
        return survey(build, plan, setup);
    }

    private static Outcome survey(Build build, Plan plan, Setup setup) {
        Survey survey = Survey.of(
                build.shards(plan), plan.sources(), plan.settings().scope(), setup.gazetteer(), setup.supplied());
        build.write(Artifact.FINDINGS, out -> out.bytes(Json.bytes(Findings.of(survey, setup))));
        build.write(Artifact.USERS, survey.census()::pack);
        return new Outcome(
                Outcome.Result.DONE,
                Map.of(
                        "tweets",
                        survey.input().tweets(),
                        "users",
                        survey.overview().users()));
    }

    private static boolean awaitsShards(Build build, Uploads uploads, Recipe recipe) {
        Stores stores = build.stores();
        Set<Shard> whole = Shard.whole(stores.work().list(Shard.folder(build.event())));
        List<String> missing = uploads.dumps().stream()
                .filter(dump -> !whole.contains(Shard.of(build.event(), dump, recipe)))
                .map(ObjectStore.Entry::key)
                .toList();
        if (missing.isEmpty()) {
            return false;
        }
        String more = missing.size() == 1 ? "" : " and " + (missing.size() - 1) + " more";
        build.report(Status.BUILDING, "Reading " + Uploads.name(missing.get(0)) + more + ".");
        stores.queues()
                .ingest(missing.stream()
                        .filter(key -> !Ingest.underWay(stores, key))
                        .toList());
        return true;
    }

    /** What an event that cannot be built is waiting for, or null if nothing is left of it. */
    private static @Nullable String awaited(Uploads uploads) {
        if (uploads.isEmpty()) {
            return null;
        }
        return uploads.dumps().isEmpty()
                ? "There is no dump yet. Add a file of tweets to this event."
                : "The dumps are waiting for " + Uploads.key(uploads.event(), Companion.SETTINGS.fileName())
                        + ". Add one that names the country, as in {\"country\": \"CL\"}.";
    }
}
