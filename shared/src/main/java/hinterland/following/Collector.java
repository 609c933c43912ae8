package hinterland.following;

import static java.util.Objects.requireNonNull;

import hinterland.base.Message;
import hinterland.base.store.ObjectStore;
import hinterland.build.Stores;
import hinterland.events.FollowedEvents;
import hinterland.events.Following;
import hinterland.events.Withdrawals;
import hinterland.events.identity.Erasures;
import hinterland.events.settings.Scope;
import hinterland.events.settings.Settings;
import hinterland.events.shards.Shard;
import hinterland.events.shards.ShardIndex;
import hinterland.events.uploads.EventFile;
import hinterland.events.uploads.Uploads;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BooleanSupplier;

/**
 * Follows one event, in rounds of {@link #gather} and {@link #save}. The sources' places are stored after what they found,
 * so a collector that is killed at any point repeats some work and misses none.
 *
 * <p>On a laptop, making one takes the event from any other, which learns that under the folder's lock and stores nothing
 * more. A stack has no lock, so there it has no work while another's lease lasts.
 */
public final class Collector implements AutoCloseable {
    /** What a collector is for. */
    public enum Errand {
        FOLLOW,
        /** Looks once at all that is stored, and collects nothing. */
        RECHECK
    }

    /** No source keeps the others waiting for longer. */
    private static final Duration TURN = Duration.ofSeconds(2);

    private final Stores stores;
    private final FollowedEvents rows;
    private final String event;
    private final Services services;
    private final Errand errand;
    private final Duration lease;
    private final String name = FollowedEvents.newName();

    private final Pieces pieces;
    private final Map<String, NetworkSource> sources = new TreeMap<>();
    private Haul haul;
    private Following row;

    /** @param lease how soon after a save it will be heard from again */
    public Collector(Stores stores, String event, Services services, Errand errand, Duration lease) {
        this.stores = stores;
        this.event = event;
        this.services = services;
        this.errand = errand;
        this.lease = lease;
        rows = new FollowedEvents(stores.coordinator());
        row = stores.work().onThisDisk()
                ? rows.update(event, before -> before.heldBy(name, rows.now() + lease.toSeconds()))
                : rows.claim(event, name, lease);
        pieces = new Pieces(stores.uploads(), event);
        haul = new Haul(pieces);
        Uploads.settingsOnly(stores.uploads(), event)
                .soundSettings(stores.uploads())
                .ifPresent(this::arrange);
    }

    /** Keeps a source for each that has work to do. One that has ended watches for deletions while any other collects. */
    private void arrange(Settings settings) {
        Map<String, NetworkSource> before = Map.copyOf(sources);
        sources.clear();
        row.sources().forEach((source, state) -> {
            NetworkSource open = before.get(source);
            if (errand == Errand.RECHECK
                    && isOurs()
                    && (before.isEmpty() ? !state.cursors().isEmpty() : open != null && !open.looked)) {
                sources.put(source, open != null ? open : open(source, settings.scope(), state.rechecked()));
            } else if (errand == Errand.FOLLOW
                    && isOurs()
                    && (state.due(rows.now())
                            || (row.hasPostsDue(rows.now()) && !state.cursors().isEmpty()))) {
                boolean same = open != null && open.until == state.until() && open.scope.equals(settings.scope());
                sources.put(source, same ? requireNonNull(open) : open(source, settings.scope(), state));
            }
        });

        before.values().stream()
                .filter(source -> !sources.containsValue(source))
                .forEach(NetworkSource::close);
    }

    private NetworkSource open(String source, Scope scope, Following.SourceState state) {

        return source.equals(Following.BLUESKY)
                ? new BlueskySource(services, scope, state, errand == Errand.RECHECK)
                : new MastodonSource(services, source, scope, state);
    }

    /**
     * Asks the sources, for as long as there is time and one of them makes headway. It changes nothing, and so needs no
     * lock. Returns whether all have come to the present.
     */
    public boolean gather(BooleanSupplier inTime) {
        List<NetworkSource> behind = new ArrayList<>(sources.values());
        boolean present = true;
        while (!behind.isEmpty()) {
            NetworkSource source = behind.remove(0);
            long end = services.clock().millis() + TURN.toMillis();
            BooleanSupplier inTurn = () -> services.clock().millis() < end && inTime.getAsBoolean();
            boolean done = source.turn(haul, pieces, inTurn);
            // One that ends its turn early is waiting for its service.
            if (!done && services.clock().millis() >= end && inTime.getAsBoolean() && !haul.full()) {
                behind.add(source);
            } else {
                present &= done;
            }
        }
        return present;
    }

    /** Stores what was gathered, and returns whether the event changed. Where a site has a lock, the caller holds it. */
    public boolean save() {
        ObjectStore bucket = stores.uploads();
        Uploads uploads = Uploads.list(bucket, event);
        Optional<Settings> settings = uploads.soundSettings(bucket);
        row = rows.update(
                event,
                before ->
                        name.equals(before.collector()) ? before.heldBy(name, rows.now() + lease.toSeconds()) : before);
        if (!isOurs() || settings.isEmpty()) {
            close();
            return false;
        }
        pieces.refresh();
        // The user's own dumps may have copies, which only a build can take out. With none, an account may come back.
        List<ObjectStore.Entry> own = uploads.dumps().stream()
                .filter(dump -> !Uploads.isPiece(Uploads.name(dump.key())))
                .toList();
        if (!own.isEmpty() && sources.containsKey(Following.BLUESKY)) {
            new ShardIndex(stores.work(), event, Shard.folder(event)).forEachBlueskyKey(own, haul::uploaded);
        }
        Erasures lasting = Erasures.of(haul.gone().marks().stream()
                .filter(mark -> !own.isEmpty() || mark.match() == Erasures.Match.POST)
                .toList());
        if (!lasting.lines().isEmpty()) {
            bucket.write(
                    uploads.key(EventFile.GONE),
                    uploads.erasures(bucket, EventFile.GONE).plus(lasting).toBytes());
        }

        boolean changed = pieces.save(haul, haul.gone().plus(uploads.erasures(bucket, EventFile.ERASED)))
                || !lasting.lines().isEmpty();
        Withdrawals.add(
                stores.coordinator(),
                event,
                haul.gone().marks().stream().map(Erasures.Mark::key).toList());
        haul = new Haul(pieces);
        row = rows.update(event, before -> {
            Map<String, Following.SourceState> reached = new HashMap<>();
            before.sources()
                    .forEach((source, state) -> Optional.ofNullable(sources.get(source))
                            .ifPresent(open -> reached.put(source, merged(state, open.state()))));
            return name.equals(before.collector()) ? before.with(reached) : before;
        });
        arrange(settings.get());
        return changed;
    }

    /** The end is the settings' to say, and a recheck leaves the place from which following would go on. */
    private Following.SourceState merged(Following.SourceState stored, Following.SourceState reached) {
        return errand == Errand.FOLLOW
                ? reached.endingAt(stored.until())
                : new Following.SourceState(
                        stored.since(),
                        stored.until(),
                        stored.through(),
                        stored.cursors(),
                        stored.gaps(),
                        reached.look(),
                        stored.unverified(),
                        reached.problem());
    }

    /** False once another collector has taken the event, or it has been removed. */
    public boolean isOurs() {
        return name.equals(row.collector());
    }

    public boolean hasWork() {
        return !sources.isEmpty();
    }

    /** Why each source that has work to do last failed. */
    public List<Message> problems() {
        return sources.values().stream()
                .map(source -> source.state().problem())
                .filter(Objects::nonNull)
                .toList();
    }

    /** Whether every source that has work to do is refused for a reason that only the user can end. */
    public boolean refused() {
        return hasWork() && sources.values().stream().allMatch(NetworkSource::refused);
    }

    public long lines() {
        return pieces.lines();
    }

    /** Lets go of the event, and says how soon the next collector will come, if one is scheduled. */
    public void release(Duration next) {
        row = rows.release(event, name, next);
    }

    @Override
    public void close() {
        sources.values().forEach(NetworkSource::close);
        sources.clear();
    }
}
