package hinterland.following;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import hinterland.base.Hash;
import hinterland.base.Json;
import hinterland.base.Times;
import hinterland.events.Following;
import hinterland.events.identity.Erasures;
import hinterland.events.settings.Scope;
import hinterland.reading.drafts.TimeParser;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Collects from Jetstream, which carries every post, repost and deletion of the network. Those that matter wait for their
 * authors' profiles, and the cursor waits with them.
 */
final class BlueskySource extends NetworkSource {
    /** From where collecting would go on, and from where deletions are watched once it has ended. */
    private static final String COLLECTED = "collected";

    private static final String WATCHED = "watched";

    /** Jetstream is silent only while it seeks or stalls. A silence must last so long to mean that nothing was posted. */
    private static final Duration SILENCE = Duration.ofSeconds(20);

    /** Clients write a post's time. Further than this from when Jetstream saw it, it is not believed. */
    private static final Duration SKEW = Duration.ofHours(1);

    /** Enough to fill the lookups' batches. */
    private static final int LOOKED_UP_TOGETHER = 500;

    /** The stream is read on while posts wait, so that deletions do not. Past so many, it is read again later. */
    private static final int MOST_WAITING = 20_000;

    /**
     * A post or repost whose people have not been looked up.
     *
     * @param accounts its author, and then those whom it addresses
     * @param subject what a repost is of
     */
    private record WaitingPost(
            String cursor,
            long seconds,
            String uri,
            ObjectNode record,
            List<String> accounts,
            @Nullable String subject) {}

    private final Services services;
    private final BlueskyApi api;
    private final Map<String, WaitingPost> waiting = new LinkedHashMap<>();
    private final boolean rechecking;

    /** The first post that found no room to wait. The stream goes back to it once the others are done. */
    private @Nullable WaitingPost passedOver;

    private @Nullable JetstreamSocket socket;
    private boolean skipped;
    private boolean present;
    private long silentSince = Long.MAX_VALUE;

    /** The place in the stream, which runs ahead of what is stored. */
    private String cursor;

    private long readThrough;

    /** Where a later following would go on: the last place before the end. */
    private String cursorAtEnd;

    /** @param rechecking whether to look every post up, which also finds those that moderators have hidden */
    BlueskySource(Services services, Scope scope, Following.SourceState state, boolean rechecking) {
        super(Following.BLUESKY, scope, services.clock(), state);
        this.services = services;
        this.rechecking = rechecking;
        api = new BlueskyApi(services);
        cursorAtEnd = cursors.getOrDefault(COLLECTED, microseconds(since));
        cursor = through < until ? cursorAtEnd : cursors.getOrDefault(WATCHED, cursorAtEnd);
        readThrough = through;
    }

    private static String microseconds(long seconds) {
        return seconds + "000000";
    }

    @Override
    boolean collect(Haul haul, BooleanSupplier inTime) throws Trouble {
        long began = now();
        Trouble delay = null;
        try {
            boolean stuck = false;
            present = false;
            do {
                if (passedOver != null && waiting.isEmpty()) {
                    goBackTo(passedOver);
                }
                present = present || read(haul, began, inTime);
                try {
                    stuck = stuck || !lookUpWaiting(haul);
                } catch (Trouble e) {
                    delay = e;
                    stuck = true;
                }
            } while ((!present || (!stuck && firstUnstored().isPresent())) && !haul.full() && inTime.getAsBoolean());
        } finally {
            Optional<WaitingPost> first = firstUnstored();
            cursors.put(COLLECTED, first.map(WaitingPost::cursor).orElse(cursorAtEnd));
            // A recheck takes the end to be wherever collecting has come to.
            cursors.put(WATCHED, first.map(WaitingPost::cursor).orElse(cursor));
            through = Math.max(
                    through, Math.min(until, first.map(WaitingPost::seconds).orElse(readThrough)));
            knowsDeletionsUntil(readThrough);
        }
        if (delay != null) {
            throw delay;
        }
        return present && firstUnstored().isEmpty();
    }

    private Optional<WaitingPost> firstUnstored() {
        return waiting.values().stream().findFirst().or(() -> Optional.ofNullable(passedOver));
    }

    private void goBackTo(WaitingPost post) {
        close();
        cursor = post.cursor();
        cursorAtEnd = cursor;
        readThrough = post.seconds();
        passedOver = null;
        present = false;
    }

    /** Returns whether it has read all that came before that time. */
    private boolean read(Haul haul, long time, BooleanSupplier inTime) throws Trouble {
        try {
            JetstreamSocket open = socket == null ? connect() : socket;
            int enough = waiting.size() + LOOKED_UP_TOGETHER;
            do {
                long asked = now();
                JsonNode event = open.next();
                if (event == null) {
                    silentSince = Math.min(silentSince, asked);
                    if (asked - silentSince >= SILENCE.toSeconds()) {
                        reach(asked);
                    }
                    return true;
                }
                take(event, haul);
            } while (readThrough <= time && waiting.size() < enough && inTime.getAsBoolean());
            return readThrough > time;
        } catch (Trouble e) {
            close();
            throw e;
        }
    }

    private JetstreamSocket connect() throws Trouble {
        silentSince = Long.MAX_VALUE;
        try {
            socket = services.jetstream(cursor);
        } catch (JetstreamSocket.CursorTooOld e) {
            cursor = microseconds(readThrough); // for a time, Jetstream gives what it still has
            socket = services.jetstream(cursor);
        }
        return socket;
    }

    private void reach(long seconds) {
        if (skipped && seconds > readThrough) {
            gaps.add(new Following.MissedSpan(readThrough, seconds));
        }
        skipped = false;
        readThrough = Math.max(readThrough, seconds);
    }

    private void take(JsonNode event, Haul haul) {
        skipped |= event.path("name").asText().equals("OutdatedCursor");
        if (!event.path("seq").isIntegralNumber()) {
            return;
        }
        long seconds = Math.min(now(), TimeParser.millis(event.path("time").asText()) / 1000);
        silentSince = Long.MAX_VALUE;
        reach(seconds);
        cursor = event.path("seq").asText();
        cursorAtEnd = collects(seconds) ? cursor : cursorAtEnd;
        String did = event.path("did").asText();
        String collection = event.path("collection").asText();
        JsonNode record = event.path("record");
        if (collection.equals(JetstreamSocket.POSTS) || collection.equals(JetstreamSocket.REPOSTS)) {
            String uri =
                    "at://" + did + "/" + collection + "/" + event.path("rkey").asText();
            if (event.path("operation").asText().equals("delete")) {
                waiting.remove(uri);
                haul.deleted(Erasures.Match.POST, uri);
            } else if (collects(seconds)
                    && record instanceof ObjectNode created
                    && BlueskyApi.ADDRESS.matcher(uri).matches()) {
                offer(
                        did,
                        uri,
                        seconds,
                        created,
                        event.path("operation").asText().equals("update"),
                        haul);
            }
            return;
        }
        api.forget(did);
        if (haul.holds(Hash.of(did))) {
            api.forgetPostsBy(did);
        }
        if (BlueskyApi.asksToBeLeftOut(event)) {
            waiting.values().removeIf(post -> post.accounts().get(0).equals(did));
            haul.removeAccount(Hash.of(did));
        } else if (collection.equals(JetstreamSocket.PROFILES)) {
            haul.describe(did, record);
        }
        if (event.at("/account/status").asText().equals("deleted")) {
            haul.deleted(Erasures.Match.ACCOUNT, did);
        }
    }

    private boolean collects(long seconds) {
        return seconds < until && !rechecking;
    }

    private void offer(String did, String uri, long seconds, ObjectNode record, boolean edited, Haul haul) {
        String subject = uri.contains(JetstreamSocket.REPOSTS)
                ? record.path("subject").path("uri").asText()
                : null;
        Set<String> accounts = new LinkedHashSet<>(List.of(did));
        if (subject == null) {
            String tags = Stream.concat(record.path("tags").valueStream(), record.findValues("tag").stream())
                    .map(tag -> "#" + tag.asText())
                    .collect(joining(" "));
            if (!scope.onTopic(record.path("text").asText(), tags, handle -> false)) {
                if (edited) {
                    waiting.remove(uri);
                    haul.removePost(uri);
                }
                return;
            }
            accounts.addAll(BlueskyApi.addressedBy(record));
        } else if (!subject.contains("/" + JetstreamSocket.POSTS + "/")
                || !(waiting.containsKey(subject) || haul.holds(Hash.of(subject)))) {
            return;
        }
        if (edited || !haul.holds(Hash.of(uri))) {
            long written = TimeParser.millis(record.path("createdAt").asText()) / 1000;
            if (written > seconds || written < seconds - SKEW.toSeconds()) {
                record.put("createdAt", Times.iso(seconds));
            }
            // An edit keeps its post's place in the stream, since that may be the place that is stored.
            WaitingPost earlier = waiting.get(uri);
            var post = new WaitingPost(
                    earlier == null ? cursor : earlier.cursor(),
                    earlier == null ? seconds : earlier.seconds(),
                    uri,
                    record,
                    accounts.stream().limit(1 + MOST_ADDRESSED).toList(),
                    subject);
            if (earlier != null || (passedOver == null && waiting.size() < MOST_WAITING)) {
                waiting.put(uri, post);
            } else if (passedOver == null) {
                passedOver = post;
            }
        }
    }

    /** Takes the first that wait, and returns whether the rate limit let it come to the end of those. */
    private boolean lookUpWaiting(Haul haul) throws Trouble {
        List<WaitingPost> first =
                waiting.values().stream().limit(LOOKED_UP_TOGETHER).toList();
        api.lookUp(
                first.stream()
                        .flatMap(post -> post.accounts().stream())
                        .distinct()
                        .toList(),
                first.stream()
                        .map(WaitingPost::subject)
                        .filter(uri -> uri != null && haul.holds(Hash.of(uri)))
                        .distinct()
                        .toList(),
                did -> haul.holds(Hash.of(did)));
        for (WaitingPost post : first) {
            boolean needsOriginal = post.subject() != null && haul.holds(Hash.of(post.subject()));
            if (!api.knows(post.accounts(), needsOriginal ? post.subject() : null)) {
                return false;
            }
            api.profile(post.accounts().get(0)).ifPresent(author -> keep(post, author, haul));
            unverified += api.wasSilent(post.accounts().get(0)) ? 1 : 0;
            waiting.remove(post.uri());
        }
        return true;
    }

    private void keep(WaitingPost post, ObjectNode author, Haul haul) {
        ObjectNode record = Json.MAPPER.createObjectNode();
        if (post.subject() == null) {
            ObjectNode view = BlueskyApi.view(post.uri(), post.record(), author);
            if (draft(view) != null) {
                api.remember(view);
                PieceLine line = PieceLine.of(name, record.setAll(view), clock.millis());
                haul.add(line);
                post.accounts().stream()
                        .skip(1)
                        .flatMap(did -> api.profile(did).stream())
                        .map(line::addressing)
                        .forEach(haul::add);
            }
        } else if (haul.holds(Hash.of(post.subject()))) {
            record.putObject("reason")
                    .put("$type", "app.bsky.feed.defs#reasonRepost")
                    .put("uri", post.uri())
                    .put("indexedAt", post.record().path("createdAt").asText())
                    .set("by", author);
            api.post(post.subject())
                    .ifPresent(view -> haul.add(PieceLine.of(name, record.set("post", view), clock.millis())));
        }
    }

    /** The stream tells of deletions, but for those of a gap. */
    @Override
    boolean needsLook(long last) {
        return rechecking || missedDeletionsSince(last);
    }

    private boolean missedDeletionsSince(long time) {
        return gaps.stream().anyMatch(gap -> gap.to() > time);
    }

    @Override
    int linesToLookAt() {
        return present && api.hasSpareCalls() ? BlueskyApi.BATCH : 0;
    }

    @Override
    void look(List<PieceLine> lines, Haul haul) throws Trouble {
        // The API takes a moment to learn of a new post. The stream has told of all that followed the last gap.
        long lastUnwatched =
                rechecking ? Long.MAX_VALUE : 1000 * gaps.get(gaps.size() - 1).to();
        List<PieceLine> old = lines.stream()
                .filter(line -> line.collectedMillis() < lastUnwatched)
                .toList();
        api.gonePosts(old.stream()
                        .filter(line -> !line.isProfile() && !line.isRepost())
                        .map(PieceLine::uri)
                        .toList())
                .forEach(haul::removePost);
        Map<String, ObjectNode> profiles = api.presentAccounts(
                old.stream().map(PieceLine::account).distinct().toList());
        for (PieceLine line : old) {
            ObjectNode profile = profiles.get(line.account());
            if (profile == null) {
                haul.removeAccount(Hash.of(line.account()));
            } else if (!line.agreesWith(profile)) {
                haul.describe(line.account(), profile);
            }
        }
        if (missedDeletionsSince(state().look().last())) {
            api.goneRecords(old.stream()
                            .filter(PieceLine::isRepost)
                            .map(PieceLine::uri)
                            .toList())
                    .forEach(haul::removePost);
        }
    }

    @Override
    public void close() {
        if (socket != null) {
            socket.close();
            socket = null;
        }
    }
}
