package hinterland.dumps.shapes;

import hinterland.dumps.drafts.TweetDraft;
import hinterland.dumps.nodes.Node;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One way of writing a tweet in JSON. To add one, implement this, list it below and give it a {@code ShapeContract}.
 */
public interface Shape {
    /** The first to match is used. API v1.1 is the loosest. */
    List<Shape> ALL = List.of(
            new GraphQl(),
            new Gnip(),
            new Snscrape(),
            new Mastodon(),
            new Bluesky(),
            new Jetstream(),
            new ApiV2(),
            new ApiV1());

    /** A retweet of a quote has two levels below it. Pages can refer in circles. */
    int DEEPEST_EMBEDDING = 2;

    /** The shape of a record, or null if it has no known one. */
    static @Nullable Shape of(Node record, Envelope envelope) {
        for (Shape shape : ALL) {
            if (shape.matches(record, envelope)) {
                return shape;
            }
        }
        return null;
    }

    /** Maps a record that matched, with the tweets embedded in it. */
    default TweetDraft read(Node record, Envelope envelope) {
        return read(record, envelope, 0);
    }

    private TweetDraft read(Node record, Envelope envelope, int depth) {
        return draft(
                record,
                envelope,
                inner -> inner.exists() && depth < DEEPEST_EMBEDDING ? read(inner, envelope, depth + 1) : null);
    }

    /** As the report shows it. */
    String name();

    boolean matches(Node record, Envelope envelope);

    /**
     * Maps a record that matched, or one embedded in it. It never throws: what is absent or malformed is left unset.
     *
     * @param embed maps an original or a quote, giving null for an empty node or where nesting goes too deep
     */
    TweetDraft draft(Node record, Envelope envelope, Function<Node, @Nullable TweetDraft> embed);
}
