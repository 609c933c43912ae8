package hinterland.census;

import hinterland.builds.BuildTable;
import hinterland.builds.Task;

/** Completes the edges that leave a range of accounts with the regions at both ends. Only known regions count here. */
public final class LinkStage {
    private static final String LINKED = """
            CREATE VIEW linked AS
            SELECT addressed.*, region AS source_region FROM addressed JOIN accounts ON account = source""";

    private static final String EDGES =
            "SELECT tweet_id, kind, created, source, target, source_region, target_region FROM linked";

    private static final String KNOWN_EDGES = """
            SELECT tweet, created, source, target, source_region, target_region FROM linked
            WHERE source_region >= 0 AND target_region >= 0""";

    /** Every edge, under the first cause that keeps it out of the matrix. */
    private static final String EDGE_COUNTS = """
            SELECT CASE WHEN source_region = -2 THEN 'author_abroad' WHEN source_region = -1 THEN 'author_unplaced'
                        WHEN target_region = -2 THEN 'target_abroad' WHEN target_region >= 0 THEN 'used'
                        WHEN target_is_user THEN 'target_unplaced' ELSE 'target_unseen' END AS outcome,
                   count(*) AS edges
            FROM linked GROUP BY ALL""";

    private LinkStage() {}

    public static void run(Task task) {
        task.readOwn(BuildTable.ADDRESSED, BuildTable.ACCOUNTS);
        task.sql().execute(LINKED);
        task.write(BuildTable.EDGES, EDGES);
        task.write(BuildTable.KNOWN_EDGES, KNOWN_EDGES);
        task.write(BuildTable.EDGE_COUNTS, EDGE_COUNTS);
    }
}
