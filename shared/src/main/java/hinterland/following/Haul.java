package hinterland.following;

import com.fasterxml.jackson.databind.JsonNode;
import hinterland.base.Hash;
import hinterland.events.identity.Erasures;
import it.unimi.dsi.fastutil.longs.Long2ObjectLinkedOpenHashMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.Collection;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** What the sources have found since the last save: lines that are new or changed, and what has gone. */
final class Haul {
    private final Pieces stored;
    private final Long2ObjectMap<PieceLine> lines = new Long2ObjectLinkedOpenHashMap<>();
    private final LongSet keys = new LongOpenHashSet();
    private final Set<Erasures.Mark> gone = new HashSet<>();
    private final Long2ObjectMap<JsonNode> profiles = new Long2ObjectOpenHashMap<>();

    /** The rest of the network's deletions, of which the user's own dumps may have some. None is stored otherwise. */
    private final Long2ObjectMap<Erasures.Match> others = new Long2ObjectOpenHashMap<>();

    Haul(Pieces stored) {
        this.stored = stored;
    }

    /** Whether the event has that post or account. */
    boolean holds(long key) {
        return keys.contains(key) || stored.holds(key);
    }

    /** It takes the place of any earlier version. */
    void add(PieceLine line) {
        lines.put(line.id(), line);
        keys.addAll(line.keys());
    }

    void removePost(String uri) {
        if (holds(Hash.of(uri))) {
            gone.add(new Erasures.Mark(Erasures.Match.POST, Hash.of(uri)));
        }
    }

    /** Takes the network's word that a post or an account is gone for good, whoever collected it. */
    void deleted(Erasures.Match match, String name) {
        long key = Hash.of(name);
        if (holds(key)) {
            gone.add(new Erasures.Mark(match, key));
        } else {
            others.put(key, match);
        }
    }

    /** Takes the key of a post or an account in one of the user's own dumps. */
    void uploaded(long key) {
        if (others.containsKey(key)) {
            gone.add(new Erasures.Mark(others.get(key), key));
        }
    }

    /** Gives a Bluesky account's lines the name and the bio that it has now. */
    void describe(String did, JsonNode profile) {
        if (holds(Hash.of(did))) {
            profiles.put(Hash.of(did), profile);
        }
    }

    Map<Long, JsonNode> profiles() {
        return profiles;
    }

    void removeAccount(long key) {
        if (holds(key)) {
            gone.add(new Erasures.Mark(Erasures.Match.ACCOUNT, key));
        }
    }

    /** So much is saved before more is read, which bounds the memory. */
    boolean full() {
        return lines.size() >= Pieces.MOST_LINES;
    }

    Collection<PieceLine> lines() {
        return lines.values();
    }

    Erasures gone() {
        return Erasures.of(gone);
    }
}
