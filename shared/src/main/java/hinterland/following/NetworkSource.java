package hinterland.following;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import hinterland.base.Json;
import hinterland.events.Following;
import hinterland.events.settings.Scope;
import hinterland.reading.drafts.TweetDraft;
import hinterland.reading.nodes.Node;
import hinterland.reading.shapes.Envelope;
import hinterland.reading.shapes.Shape;
import hinterland.reading.shapes.Shapes;
import java.time.Clock;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One network's part in following an event. It holds its place in memory, and the collector stores that after the haul. */
abstract class NetworkSource implements AutoCloseable {
    /** Bounds the lookups that one post can cause. */
    static final int MOST_ADDRESSED = 10;

    /** The networks' own fields have five levels. One that is nested too deeply would have a whole piece refused. */
    private static final int DEEPEST_FIELD = 8;

    private static final long LONGEST_PAUSE_SECONDS = 60;

    final String name;
    final Scope scope;
    final Clock clock;
    final long since;
    final long until;
    final Map<String, String> cursors;
    final List<Following.MissedSpan> gaps;
    long through;
    long unverified;

    /** Whether it has come to the end of a look. */
    boolean looked;

    private Following.Look look;
    private final Deque<PieceLine> unlooked = new ArrayDeque<>();
    private @Nullable Trouble trouble;
    private int failures;
    private long retryAt;

    NetworkSource(String name, Scope scope, Clock clock, Following.SourceState state) {
        this.name = name;
        this.scope = scope;
        this.clock = clock;
        since = state.since();
        until = state.until();
        through = state.through();
        unverified = state.unverified();
        cursors = new TreeMap<>(state.cursors());
        gaps = new ArrayList<>(state.gaps());
        look = state.look();
    }

    /** Reads on while there is time, and returns whether it has come to the present. */
    abstract boolean collect(Haul haul, BooleanSupplier inTime) throws Trouble;

    /** Whether the stored lines must be looked up to learn what has gone, the last such look having begun at that time. */
    abstract boolean needsLook(long last);

    /** How many lines {@link #look} can take now. */
    abstract int linesToLookAt();

    /** Asks the service whether these posts and their authors are still there. */
    abstract void look(List<PieceLine> lines, Haul haul) throws Trouble;

    /** One turn of collecting, and then of looking. Returns whether it has come to the present. */
    final boolean turn(Haul haul, Pieces stored, BooleanSupplier inTime) {
        if (now() < retryAt) {
            return false;
        }
        try {
            boolean present = collect(haul, inTime);
            if (look.next() > 0 || needsLook(look.last())) {
                lookOn(haul, stored, inTime);
            }
            trouble = null;
            failures = 0;
            return present;
        } catch (Trouble e) {
            trouble = e;
            retryAt = now()
                    + (e.lasting()
                            ? LONGEST_PAUSE_SECONDS
                            : Math.min(LONGEST_PAUSE_SECONDS, (1L << Math.min(failures++, 10)) - 1));
            return false;
        }
    }

    private void lookOn(Haul haul, Pieces stored, BooleanSupplier inTime) throws Trouble {
        if (look.next() == 0) {
            look = new Following.Look(1, now(), look.last());
        }
        do {
            if (linesToLookAt() == 0) {
                return;
            } else if (unlooked.isEmpty()) {
                unlooked.addAll(stored.from(look.next()));
                if (unlooked.isEmpty()) {
                    look = new Following.Look(0, 0, look.began());
                    looked = true;
                    return;
                }
            }
            List<PieceLine> batch = unlooked.stream()
                    .filter(line -> line.source().equals(name))
                    .limit(linesToLookAt())
                    .toList();
            if (!batch.isEmpty()) {
                look(batch, haul);
            }
            long next = (batch.isEmpty() ? unlooked.getLast() : batch.get(batch.size() - 1)).number() + 1;
            unlooked.removeIf(line -> line.number() < next);
            look = new Following.Look(next, look.began(), look.last());
        } while (inTime.getAsBoolean() && !haul.full());
    }

    /** Records that deletions are known up to that time, with no look. */
    final void knowsDeletionsUntil(long time) {
        if (look.next() == 0 && !needsLook(look.last())) {
            look = new Following.Look(0, 0, Math.max(look.last(), time));
        }
    }

    final long now() {
        return clock.instant().getEpochSecond();
    }

    /** One that has been read before may be refused only by a proxy, or for a while. */
    final boolean refused() {
        return trouble != null && trouble.lasting() && cursors.isEmpty();
    }

    final Following.SourceState state() {
        return new Following.SourceState(
                since,
                until,
                through,
                Map.copyOf(cursors),
                List.copyOf(gaps),
                look,
                unverified,
                trouble == null ? null : trouble.problem());
    }

    /** A copy with only those fields, so that nothing is stored that no build reads. */
    static ObjectNode only(JsonNode record, String fields) {
        ObjectNode copy = Json.MAPPER.createObjectNode();
        Stream.of(fields.split(" "))
                .filter(field -> record.hasNonNull(field) && isShallow(record.path(field), DEEPEST_FIELD))
                .forEach(field -> copy.set(field, record.path(field)));
        return copy;
    }

    private static boolean isShallow(JsonNode value, int levels) {
        return levels > 0 && value.valueStream().allMatch(inner -> isShallow(inner, levels - 1));
    }

    /** The tweet that a build would make of a record, or null if it would make none or the author opts out. */
    static @Nullable TweetDraft draft(JsonNode record) {
        Node node = Node.of(record);
        Shape shape = Shapes.of(node, Envelope.NONE);
        TweetDraft draft = shape == null ? null : Shapes.draft(shape, node, Envelope.NONE);
        return draft == null || draft.nonPublic || draft.author.optsOut() ? null : draft;
    }

    @Override
    public void close() {}
}
