package hinterland.reading.json;

import hinterland.base.Message;
import hinterland.base.Problem;
import hinterland.base.tweets.Account;
import hinterland.base.tweets.Notice;
import hinterland.base.tweets.Tweet;
import hinterland.reading.batches.ParsedBatch;
import hinterland.reading.drafts.Ids;
import hinterland.reading.drafts.Protection;
import hinterland.reading.drafts.TweetDraft;
import hinterland.reading.nodes.Node;
import hinterland.reading.nodes.NodeBuilder;
import hinterland.reading.shapes.ActivityPub;
import hinterland.reading.shapes.ApiV1;
import hinterland.reading.shapes.Bluesky;
import hinterland.reading.shapes.Envelope;
import hinterland.reading.shapes.Mastodon;
import hinterland.reading.shapes.Notices;
import hinterland.reading.shapes.Shape;
import hinterland.reading.shapes.Shapes;
import hinterland.reading.tables.CellValues;
import hinterland.reading.tables.ColumnNames;
import hinterland.reading.tables.TableRow;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Sorts a JSON record into tweets, profiles, a notice or none of these, looking inside whatever a collector wrapped
 * round it. All workers share one.
 */
public final class RecordSorter {
    static final Message UNKNOWN = Problem.UNKNOWN_RECORD.of();

    /** Marks the profile that a collector kept of someone whom a post addresses. */
    public static final String ADDRESSED_IN = "addressedIn";

    private static final Message UNREADABLE_TWEET = Problem.TEXT_NOT_FOUND.of();

    /** Under these keys a wrapper holds one tweet, so that even a home-made shape can be trusted there. */
    private static final Set<String> PAYLOADS = Set.of("data", "tweet", "_source", "doc");

    /** Lists of home-made tweets go by such names. Lists of private messages, which look the same, do not. */
    private static final Pattern TWEET_LIST = Pattern.compile(
            "(?i).*(tweet|tuit|toot|skeet|post|status|timeline|thread).*|items|records|rows|results?|data");

    /** Under these keys an exporter keeps the platform's whole record, beside its own digest of it. */
    private static final List<String> ORIGINALS = List.of("metadata", "raw", "raw_data", "raw_json", "json", "_json");

    /** What a response refers to, as against what it collected. */
    private static final Set<String> REFERENCES = Set.of("includes", "users", "pinned_tweet");

    private static final List<String> AUTHORS = List.of("user", "author", "actor", "author_id", "user_id_str");

    private final Map<String, String> columns;
    private final FlatJson flat;
    private final ThreadLocal<NodeBuilder> builders;

    public RecordSorter(Map<String, String> columns) {
        this.columns = columns;
        this.flat = new FlatJson(columns);
        this.builders = ThreadLocal.withInitial(this::newBuilder);
    }

    /** The calling thread's own, which has learnt the order of the keys that it has met. */
    NodeBuilder builder() {
        return builders.get();
    }

    NodeBuilder newBuilder() {
        return new NodeBuilder(columns.values());
    }

    /** Whether these keys could head a table of tweets or profiles. */
    boolean isHeader(List<String> keys) {
        return ColumnNames.isHeader(keys, columns);
    }

    void sort(Node record, Envelope envelope, JsonSource source, long line, ParsedBatch batch) {
        RecordSearch search = new RecordSearch(source, line, batch);
        if (search.known(record, envelope) || search.notice(record) || search.anywhere(record, envelope)) {
            return;
        }
        if (Notices.isEmptyAnswer(record) && !looksLikeTweet(record) && !looksLikeTweet(record.at("data"))) {
            batch.counts().notice();
        } else {
            batch.counts().reject(source.file(), line, UNKNOWN);
        }
    }

    private static boolean looksLikeTweet(Node node) {
        return (node.has("id") || node.has("id_str")) && AUTHORS.stream().anyMatch(node::has);
    }

    /** Each method says whether it accounted for anything. */
    private final class RecordSearch {
        private final JsonSource source;
        private final long line;
        private final ParsedBatch batch;

        RecordSearch(JsonSource source, long line, ParsedBatch batch) {
            this.source = source;
            this.line = line;
            this.batch = batch;
        }

        boolean known(Node node, Envelope outer) {
            Shape shape = Shapes.of(node, outer);
            if (shape != null) {
                Envelope envelope = outer.inside(node);
                collect(shape.name(), Shapes.draft(shape, node, envelope), envelope);
                return true;
            } else if ("Tweet".equals(node.text("__typename"))) {
                // X changes its layout without notice. What such a tweet quotes was not collected, so the search ends.
                batch.counts().reject(source.file(), line, UNREADABLE_TWEET);
                return true;
            }
            return false;
        }

        boolean notice(Node record) {
            List<Notice> notices = Notices.of(record);
            if (notices != null) {
                batch.notice(notices);
            }
            return notices != null;
        }

        boolean anywhere(Node record, Envelope envelope) {
            if (ApiV1.isUser(record) || ActivityPub.isActor(record) || record.has(ADDRESSED_IN)) {
                return profile(record, envelope);
            }
            for (String key : ORIGINALS) {
                if (Shapes.of(record.at(key), envelope) != null) {
                    return known(record.at(key), envelope);
                }
            }
            TableRow row = flat.row(record, batch);
            // A wrapper's paths can have a text's words too, so what it wraps is tried first.
            if (row != null && row.text() != null && !row.columns().textIsGuessed() && homeMade(row, envelope)) {
                return true;
            }
            boolean found = streamedStatus(record)
                    || inside(record, envelope)
                    || homeMadeLists(record, envelope)
                    || homeMade(row, envelope);
            for (Node user : record.at("users").children()) {
                if (!profile(user, envelope.inside(record))) {
                    batch.counts().reject(source.file(), line, UNKNOWN);
                }
                found = true;
            }
            return found || profile(record, envelope) || profile(record.at("data"), envelope.inside(record));
        }

        /** Mastodon's stream gives a status as a string of JSON. */
        private boolean streamedStatus(Node record) {
            String payload = record.has("event") ? record.text("payload") : null;
            return payload != null && known(CellValues.structure(payload), Envelope.NONE);
        }

        private boolean homeMade(@Nullable TableRow row, Envelope envelope) {
            if (row == null || !FlatJson.isTweet(row)) {
                return false;
            } else if (row.isFiller()) {
                batch.counts().notice();
                return true;
            }
            batch.counts().used(row.columns().used(), row.columns().unused());
            TweetDraft draft = row.draft(null);
            batch.guessedAlone(draft);
            collect(FlatJson.NAME, draft, envelope);
            return true;
        }

        private boolean inside(Node wrapper, Envelope outer) {
            Envelope envelope = outer.inside(wrapper);
            boolean found = false;
            boolean listsTweets = false;
            List<Node> strangers = new ArrayList<>();
            for (Map.Entry<String, Node> entry : wrapper.entries()) {
                String key = entry.getKey();
                Node child = entry.getValue();
                if (!REFERENCES.contains(key)) {
                    boolean trusted = PAYLOADS.contains(key) || Ids.digits(key);
                    boolean tweet = known(child, envelope) || (trusted && homeMade(flat.row(child, batch), envelope));
                    listsTweets |= tweet && wrapper.isArray();
                    if (tweet || inside(child, envelope) || unreadable(key, child)) {
                        found = true;
                    } else if (wrapper.isArray()) {
                        strangers.add(child);
                    }
                }
            }
            // In a list of tweets every element is a record.
            for (Node stranger : listsTweets ? strangers : List.<Node>of()) {
                if (!notice(stranger) && !homeMade(flat.row(stranger, batch), envelope)) {
                    batch.counts().reject(source.file(), line, UNKNOWN);
                }
            }
            return found;
        }

        private boolean unreadable(String key, Node holder) {
            boolean lost = key.equals("tweet_results")
                    && (holder.at("result").has("rest_id")
                            || holder.at("result").has("tweet"));
            if (lost) {
                batch.counts().reject(source.file(), line, UNREADABLE_TWEET);
            }
            return lost;
        }

        /** Home-made tweets in a list that is named for them, or as all the values of an object, under any keys. */
        private boolean homeMadeLists(Node record, Envelope envelope) {
            boolean found = false;
            for (Map.Entry<String, Node> entry : record.entries()) {
                if (TWEET_LIST.matcher(entry.getKey()).matches()) {
                    found |= homeMadeList(entry.getValue(), envelope);
                }
            }
            return found || (record.keys().size() > 1 && homeMadeList(record, envelope));
        }

        private boolean homeMadeList(Node list, Envelope envelope) {
            List<Node> items = list.children();
            if (items.isEmpty() || items.size() < list.values().size()) {
                return false;
            }
            // Hashtags and captions have a text too.
            long tweets = items.stream()
                    .map(item -> flat.row(item, batch))
                    .filter(row -> row != null && FlatJson.isTweet(row) && row.isAttributed())
                    .count();
            if (2 * tweets <= items.size()) {
                return false;
            }
            for (Node item : items) {
                if (!homeMade(flat.row(item, batch), envelope)) {
                    batch.counts().reject(source.file(), line, UNKNOWN);
                }
            }
            return true;
        }

        private boolean profile(Node user, Envelope outer) {
            long captured = outer.inside(user).observedAt();
            if (ApiV1.isUser(user)) {
                return profile(ApiV1.account(user), ApiV1.protection(user), captured);
            } else if (ActivityPub.isActor(user)) {
                return profile(ActivityPub.account(user), Protection.UNSTATED, captured);
            } else if (user.has(ADDRESSED_IN)) {
                Account account = user.has("did") ? Bluesky.account(user) : Mastodon.account(user);
                return profile(account, Protection.UNSTATED, captured);
            }
            TableRow row = flat.row(user, batch);
            return row != null
                    && row.columns().holdsProfiles()
                    && profile(row.profile(), row.protection(), Math.max(captured, row.observedAt(null)));
        }

        private boolean profile(Account account, Protection protection, long captured) {
            batch.profile(account, protection, captured, source.file(), line);
            return true;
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
