package hinterland.exports;

import hinterland.api.Csv;
import hinterland.base.OrderedBatches;
import hinterland.builds.Build;
import java.io.PrintWriter;
import java.nio.file.Path;

/** What can be exported. */
public enum Subject {
    TWEETS,
    USERS,
    EDGES,
    INTERACTIONS;

    private ExportedTable<?> table() {
        return switch (this) {
            case TWEETS -> TweetExport.TABLE;
            case USERS -> ExportedUser.TABLE;
            case EDGES -> ExportedEdge.TABLE;
            case INTERACTIONS -> Flows.TABLE;
        };
    }

    public void writeJsonLines(Build build, PrintWriter out) {
        try (var lines = new OrderedBatches<Object, String>(1024, JsonLines::line, out::write)) {
            table().rows().accept(build, lines::add);
            lines.finish();
        }
    }

    public void writeCsv(Build build, PrintWriter out) {
        table().rows().accept(build, Csv.rows(out, table().csvColumns())::accept);
    }

    public void writeParquet(Build build, Path file) {
        table().writeParquet(build, file);
    }
}
