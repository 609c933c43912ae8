package hinterland.findings;

import hinterland.base.Shares;
import hinterland.builds.Artifact;
import hinterland.builds.BuildTable;
import hinterland.builds.Task;
import hinterland.centralization.Centralization;
import hinterland.centralization.InteractionData;
import hinterland.centralization.InteractionMatrix;
import hinterland.centralization.InteractionNetwork;
import hinterland.centralization.Representativeness;
import hinterland.columnar.SqlSession;
import hinterland.places.Region;
import hinterland.uploads.EventSetup;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Adds up what the partitions counted, and tests the event for centralization. */
public final class MeasureStage {
    /** A shuffle passes over every edge. Past this many, a sample of the tweets is as conclusive as all of them. */
    private static final int MOST_SHUFFLED_EDGES = 1_000_000;

    private static final double DOMINANT_SHARE = 0.2;
    private static final int UNPLACED_SHOWN = 20;

    /** A tweet adds one for each distinct region among its targets. */
    private static final String MATRIX = """
            SELECT source_region, target_region, count(DISTINCT tweet) AS interactions FROM known_edges GROUP BY ALL""";

    private static final String SHUFFLED_EDGES = """
            FROM known_edges WHERE drawn(tweet, getvariable('shuffled_share')) ORDER BY tweet, target""";

    private static final String DOMINANT = """
            SELECT target, target_region, count(*) / getvariable('known') AS share, %s AS part FROM known_edges
            GROUP BY target, target_region HAVING share > getvariable('dominant_share') ORDER BY share DESC, target""";

    private MeasureStage() {}

    public static void run(Task task) {
        SqlSession sql = task.sql();
        EventSetup setup = task.build().setup();
        List<Region> regions = setup.regions();
        task.readAll(
                BuildTable.ACCOUNT_COUNTS, BuildTable.KNOWN_EDGES, BuildTable.EDGE_COUNTS, BuildTable.UNPLACED_TARGETS);
        long[] users = new long[regions.size()];
        sql.forEach("FROM account_counts WHERE region >= 0", row -> users[row.int32("region")] += row.int64("users"));
        long[][] cells = new long[regions.size()][regions.size()];
        sql.forEach(
                MATRIX,
                row -> cells[row.int32("source_region")][row.int32("target_region")] = row.int64("interactions"));
        var matrix = new InteractionMatrix(cells);
        Centralization.Coverage coverage = coverage(sql);
        sql.set("known", coverage.used());
        var centralization = Centralization.of(
                new InteractionData(
                        matrix, network(sql, coverage.used(), users), coverage, dominant(task), unplaced(sql)),
                regions,
                setup.hubs(),
                setup.settings().seed());
        task.build()
                .writeJson(
                        Artifact.FINDINGS,
                        new Findings(
                                RecordCounts.of(task),
                                Overview.of(task),
                                centralization,
                                Representativeness.of(regions, users),
                                matrix.trade(regions, centralization.hubIndex(regions))));
    }

    private static InteractionNetwork network(SqlSession sql, long edges, long[] users) {
        var network = new InteractionNetwork.Builder();
        sql.set("shuffled_share", (double) MOST_SHUFFLED_EDGES / Math.max(1, edges));
        sql.forEach(
                SHUFFLED_EDGES,
                row -> network.add(
                        row.int64("tweet"),
                        row.int64("source"),
                        row.int32("source_region"),
                        row.int64("target"),
                        row.int32("target_region")));
        return network.among(users);
    }

    private static Centralization.Coverage coverage(SqlSession sql) {
        Map<String, Long> edges = new HashMap<>();
        sql.forEach("FROM edge_counts", row -> edges.merge(row.text("outcome"), row.int64("edges"), Long::sum));
        long all = edges.values().stream().mapToLong(Long::longValue).sum();
        long used = edges.getOrDefault("used", 0L);
        return new Centralization.Coverage(
                all,
                used,
                Shares.of(used, all),
                edges.getOrDefault("author_abroad", 0L),
                edges.getOrDefault("author_unplaced", 0L),
                edges.getOrDefault("target_abroad", 0L),
                edges.getOrDefault("target_unplaced", 0L),
                edges.getOrDefault("target_unseen", 0L));
    }

    private static List<InteractionData.Receiver> dominant(Task task) {
        record Unnamed(long account, int region, double share, int part) {}
        SqlSession sql = task.sql();
        sql.set("dominant_share", DOMINANT_SHARE);
        List<InteractionData.Receiver> named = new ArrayList<>();
        for (Unnamed found : sql.list(
                DOMINANT.formatted(task.partOf("target")),
                row -> new Unnamed(
                        row.int64("target"), row.int32("target_region"), row.float64("share"), row.int32("part")))) {
            task.readPart(BuildTable.ACCOUNTS, found.part());
            sql.set("account", found.account());
            named.add(sql.one(
                    "SELECT handle FROM accounts WHERE account = getvariable('account')",
                    row -> new InteractionData.Receiver(
                            found.account(), row.textOrNull("handle"), found.region(), found.share())));
        }
        return named;
    }

    private static List<Centralization.Unplaced> unplaced(SqlSession sql) {
        return sql.list(
                "FROM unplaced_targets ORDER BY received DESC, account LIMIT " + UNPLACED_SHOWN,
                row -> new Centralization.Unplaced(row.text("handle"), row.int64("received")));
    }
}
