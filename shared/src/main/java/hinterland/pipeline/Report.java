package hinterland.pipeline;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import hinterland.base.Geodiversity;
import hinterland.base.Json;
import hinterland.base.Shares;
import hinterland.base.Times;
import hinterland.census.Basis;
import hinterland.census.Census;
import hinterland.centralization.InteractionMatrix;
import hinterland.centralization.Volume;
import hinterland.classifiers.LocationCorpus;
import hinterland.inference.Gate;
import hinterland.inference.Placements;
import hinterland.interest.Feature;
import hinterland.interest.InterestScorer;
import hinterland.places.Gazetteer;
import hinterland.places.Region;
import hinterland.pools.Comparison;
import hinterland.pools.Pools;
import hinterland.shards.Trait;
import hinterland.timelines.PoolEntry;
import hinterland.timelines.Query;
import hinterland.timelines.ServingManifest;
import hinterland.timelines.TimeCells;
import hinterland.uploads.Receipt;
import hinterland.uploads.Setup;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Completes a build's {@link Findings} into its report. */
record Report(
        Build build,
        Build.Ground ground,
        Setup setup,
        LocationCorpus corpus,
        Models models,
        Placements placements,
        InterestScorer scorer,
        Pools pools,
        ServingManifest manifest) {
    private static final int TERMS = 12;
    private static final int TOP = 100;
    private static final String ACCOUNTS =
            " an accounts.csv with the columns handle and location (or region) to the event.";

    /**
     * One upload.
     *
     * @param lacks what it did not record, and what follows from that
     */
    private record Upload(
            String name,
            String status,
            @Nullable String format,
            long tweets,
            long notices,
            long rejected,
            boolean damagedIds,
            Map<String, String> columns,
            List<String> problems,
            List<String> lacks) {}

    /** A region's {@code users} and {@code tweets} include the inferred; its rate is of the known alone. */
    private record Row(
            String code,
            String name,
            long population,
            int users,
            int inferredUsers,
            int tweets,
            @Nullable Double accountsPerThousand,
            List<String> terms) {}

    /** The gate's figures, and what inference then did: {@code users} placed out of {@code candidates}. */
    private record Inferred(@JsonUnwrapped Gate gate, long candidates, int users, double geodiversity) {}

    /**
     * The interest model, and the hub's share of the placed tweets among the top hundred under each ranking.
     *
     * @param absent the features that this event cannot supply
     */
    private record Interest(
            String model,
            double kappa,
            List<Feature> absent,
            @Nullable Double hubShareByRetweets,
            @Nullable Double hubShareByInterest) {}

    private record Populations(String source, boolean estimated) {}

    /** The {@code finestCellSeconds} is the unit to which time windows are widened. */
    private record Stored(int tweets, @Nullable Integer finestCellSeconds) {}

    JsonNode toJson() {

        Gazetteer gazetteer = setup.gazetteer();
        int regions = setup.regions().size();
        int[] tweets = count(ground.census()
                .observations(Census.KEPT)
                .map(i -> ground.census().author()[i]));
        int[] users = count(ground.census().users().stream());
        int[] inferred = count(ground.census().users().stream().filter(placements::inferred));
        Findings findings = Json.read(build.open(Artifact.FINDINGS).bytes(), Findings.class);
        int hub = findings.centralization().hubIndex(setup.regions());
        List<TimeCells.CellScale> layers = pools.cells().layers();

        ObjectNode report = Json.MAPPER.createObjectNode();
        report.put("country", gazetteer.country())
                .put("build", build.number())
                .put("timeZone", requireNonNullElse(setup.settings().timeZone(), gazetteer.timeZone()))
                .putPOJO("notes", notes(Arrays.stream(users).sum(), findings))
                .putPOJO("settings", setup.settings())
                .putPOJO(
                        "uploads",
                        ground.plan().parts().stream().map(Report::upload).toList())
                .setAll(Json.MAPPER.<ObjectNode>valueToTree(findings));
        ArrayNode rows = report.putArray("regions");
        for (int i = 0; i < regions; i++) {
            Region region = setup.regions().get(i);
            ObjectNode row = Json.MAPPER.valueToTree(new Row(
                    region.code(),
                    region.name(),
                    region.population(),
                    users[i],
                    inferred[i],
                    tweets[i],
                    Shares.of(1000.0 * (users[i] - inferred[i]), region.population()),
                    corpus.distinctive(i, TERMS)));
            rows.add(row.<ObjectNode>setAll(
                    Json.MAPPER.<ObjectNode>valueToTree(findings.regions().get(i))));
        }
        long unplaced = ground.census().users().stream()
                .filter(user -> ground.census().region()[user] == Census.NOWHERE)
                .count();
        return report.putPOJO(
                        "populations", new Populations(gazetteer.populationSource(), gazetteer.populationsEstimated()))
                .putPOJO(
                        "inference",
                        new Inferred(
                                models.inference().gate(),
                                unplaced,
                                Arrays.stream(inferred).sum(),
                                Geodiversity.of(inferred)))
                .putPOJO("classifier", models.score())
                .putPOJO(
                        "interest",
                        new Interest(
                                scorer.model().name(),
                                scorer.model().kappa(),
                                scorer.absent(),
                                hubShare(Query.Rank.RETWEETS, hub),
                                hubShare(Query.Rank.INTEREST, hub)))
                .putPOJO("volume", Volume.of(ground.census(), placements.region(), regions, hub))
                .putPOJO("comparison", Comparison.of(pools.whole(Query.Rank.RETWEETS), manifest, tweets))
                .putPOJO(
                        "stored",
                        new Stored(
                                pools.storedTweets(),
                                layers.isEmpty()
                                        ? null
                                        : layers.get(layers.size() - 1).width() * Times.BUCKET_SECONDS));
    }

    private @Nullable Double hubShare(Query.Rank rank, int hub) {
        List<Integer> placed = pools.whole(rank).entries().stream()
                .limit(TOP)
                .map(PoolEntry::group)
                .filter(group -> group < manifest.regions().size())
                .toList();
        return Shares.of(Collections.frequency(placed, hub), placed.size());
    }

    private int[] count(IntStream accounts) {
        int[] counts = new int[setup.regions().size()];
        accounts.map(account -> placements.region()[account])
                .filter(region -> region >= 0)
                .forEach(region -> counts[region]++);
        return counts;
    }

    private static Upload upload(Plan.Part part) {
        Receipt receipt = part.receipt();
        return new Upload(
                part.name(),
                receipt.refusal() == null ? "read" : "refused",
                receipt.shape(),
                receipt.tweets(),
                receipt.notices(),
                receipt.rejected(),
                receipt.damagedIds(),
                receipt.columns(),
                problems(part),
                Arrays.stream(Trait.values())
                        .filter(trait ->
                                receipt.tweets() > 0 && !receipt.traits().contains(trait))
                        .map(trait -> "This file has " + trait.lack())
                        .toList());
    }

    private static List<String> problems(Plan.Part part) {
        List<String> problems = new ArrayList<>(part.receipt().problems());
        if (part.receipt().damagedIds()) {
            problems.add(
                    0,
                    part.name()
                            + ": its tweet ids are damaged, as a spreadsheet's rounding leaves them. Tweets merge only if"
                            + " author and text match too, and have no links. Export the file again with the ids as text, and add that too.");
        }
        return problems;
    }

    /** What a reader must know before trusting the figures. */
    private List<String> notes(int placed, Findings findings) {
        List<String> notes = new ArrayList<>();
        if (findings.input().tweets() == 0) {
            notes.add("No tweet was kept. See what became of each upload, and check the settings' hashtags, keywords,"
                    + " languages and time span.");
        } else if (ground.plan().parts().stream()
                        .noneMatch(part -> part.receipt().traits().contains(Trait.LOCATIONS))
                && findings.overview().bases().get(Basis.SUPPLIED.ordinal()).users() == 0) {
            notes.add("The dumps have no profile locations, so nobody is placed except by a geotag. Add" + ACCOUNTS);
        } else if (placed == 0) {
            notes.add("Nobody was placed: no location names a region of "
                    + setup.gazetteer().country() + ". Check the country, or add" + ACCOUNTS);
        }
        int magnet = new InteractionMatrix(findings.centralization().matrix()).magnet();
        if (setup.settings().hub() == null
                && !setup.hubs().contains(magnet)
                && findings.centralization().test().p() != null) {
            notes.add(
                    "The hub is the region of the capital or of the largest city, but "
                            + setup.regions().get(magnet).name() + " receives more from the"
                            + " others. To test another region, set \"hub\"; a hub chosen after seeing the data makes p too small.");
        }
        if (setup.gazetteer().populationsEstimated()) {
            notes.add(
                    "Regional populations are sums of towns, which can be far too low. The hub, expected centrality,"
                            + " accounts per inhabitant and the proportional method rest on them: give real ones in a regions file.");
        }
        return notes;
    }
}
