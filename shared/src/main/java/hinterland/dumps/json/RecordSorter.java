package hinterland.dumps.json;

import hinterland.dumps.batches.ParsedBatch;
import hinterland.dumps.drafts.TweetDraft;
import hinterland.dumps.nodes.Node;
import hinterland.dumps.nodes.NodeBuilder;
import hinterland.dumps.shapes.Envelope;
import hinterland.dumps.shapes.Notices;
import hinterland.dumps.shapes.Shape;
import hinterland.tweets.Notice;
import hinterland.tweets.Tweet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Sorts a JSON record into tweets, a notice or neither, looking inside whatever a collector wrapped round it. */
public final class RecordSorter {
    public static final String UNKNOWN =
            "this record is neither a tweet of a known shape nor a notice. If it is a tweet, name"
                    + " its field for \"text\" under \"columns\" in the settings.";

    /** A retweet of a quote has two levels below it. Pages can refer in circles. */
    private static final int DEEPEST_EMBEDDING = 2;

    /** Under these keys a wrapper holds one tweet, so that even a home-made shape can be trusted there. */
    private static final Set<String> PAYLOADS = Set.of("data", "tweet", "_source", "doc");

    /** What a response refers to, as against what it collected. */
    private static final Set<String> REFERENCES = Set.of("includes", "users", "pinned_tweet");

    private final FlatJson flat;
    private final ThreadLocal<NodeBuilder> builders;

    public RecordSorter(Map<String, String> columns) {
        this.flat = new FlatJson(columns);
        this.builders = ThreadLocal.withInitial(() -> new NodeBuilder(columns.values()));
    }

    /** The calling thread's own, which has learnt the order of the keys that it has met. */
    NodeBuilder builder() {
        return builders.get();
    }

    void sort(Node record, Envelope envelope, JsonSource source, long line, ParsedBatch batch) {
        Search search = new Search(source, line, batch);
        if (search.known(record, envelope)) {
            return;
        }
        List<Notice> notices = Notices.of(record);
        if (notices != null) {
            batch.notice(notices);
        } else if (!search.homeMade(record, envelope) && !search.inside(record, envelope)) {
            if (Notices.isEmptyAnswer(record)) {
                batch.counts().notice();
            } else {
                batch.counts().reject(source.file(), line, UNKNOWN);
            }
        }
    }

    private static TweetDraft draft(Shape shape, Node record, Envelope envelope, int depth) {
        return shape.draft(
                record,
                envelope,
                inner -> inner.exists() && depth < DEEPEST_EMBEDDING ? draft(shape, inner, envelope, depth + 1) : null);
    }

    /** Each method says whether it found any tweet. */
    private final class Search {
        private final JsonSource source;
        private final long line;
        private final ParsedBatch batch;

        Search(JsonSource source, long line, ParsedBatch batch) {
            this.source = source;
            this.line = line;
            this.batch = batch;
        }

        boolean known(Node node, Envelope outer) {
            for (Shape shape : Shape.ALL) {
                if (shape.matches(node, outer)) {
                    Envelope envelope = outer.inside(node);
                    collect(shape.name(), draft(shape, node, envelope, 0), envelope);
                    return true;
                }
            }
            return false;
        }

        boolean homeMade(Node node, Envelope envelope) {
            TweetDraft draft = flat.draft(node, batch.counts());
            if (draft != null) {
                collect(FlatJson.NAME, draft, envelope);
            }
            return draft != null;
        }

        boolean inside(Node wrapper, Envelope outer) {
            Envelope envelope = outer.inside(wrapper);
            boolean found = false;
            for (Map.Entry<String, Node> entry : wrapper.entries()) {
                Node child = entry.getValue();
                if (!REFERENCES.contains(entry.getKey())) {
                    found |= known(child, envelope)
                            || (PAYLOADS.contains(entry.getKey()) && homeMade(child, envelope))
                            || inside(child, envelope);
                }
            }
            return found;
        }

        private void collect(String shape, TweetDraft draft, Envelope envelope) {
            if (draft.observedAt == Tweet.NO_TIME) {
                draft.observedAt = envelope.observedAt();
            }
            source.amend().accept(draft);
            batch.tweet(shape, draft, source.file(), line);
        }
    }
}
