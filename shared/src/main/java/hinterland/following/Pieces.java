package hinterland.following;

import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toMap;

import com.fasterxml.jackson.databind.MappingIterator;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.github.luben.zstd.ZstdInputStreamNoFinalizer;
import com.github.luben.zstd.ZstdOutputStreamNoFinalizer;
import hinterland.base.Json;
import hinterland.base.store.Missing;
import hinterland.base.store.ObjectStore;
import hinterland.events.Following;
import hinterland.events.identity.Erasures;
import hinterland.events.uploads.Uploads;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.commons.io.output.CloseShieldOutputStream;

/**
 * The dumps that a collector writes into an event's folder. New lines join the last pieces while those are small, as in a
 * log-structured merge tree, so that a line is rewritten only a few times and the pieces stay few. Only their keys are held
 * in memory. One writer at a time may change them.
 */
public final class Pieces {
    /** A deletion rewrites a whole piece, and a build then reads it again. */
    static final int MOST_LINES = 20_000;

    private record Piece(ObjectStore.Entry entry, int lines, long lastNumber, LongSet keys) {}

    private final ObjectStore bucket;
    private final String event;
    private final List<Piece> pieces = new ArrayList<>();

    public Pieces(ObjectStore bucket, String event) {
        this.bucket = bucket;
        this.event = event;
        refresh();
    }

    /** Takes in what others have changed, as {@code erase} and {@code remove} do. */
    void refresh() {
        Map<ObjectStore.Entry, Piece> known = pieces.stream().collect(toMap(Piece::entry, piece -> piece));
        List<Piece> present = bucket.list(Uploads.key(event, Following.FOLDER)).stream()
                .filter(entry -> Uploads.isPiece(Uploads.name(entry.key())))
                .map(entry -> known.containsKey(entry) ? known.get(entry) : describe(entry, read(entry)))
                .toList();
        pieces.clear();
        pieces.addAll(present);
    }

    boolean holds(long key) {
        for (Piece piece : pieces) {
            if (piece.keys().contains(key)) {
                return true;
            }
        }
        return false;
    }

    /** The posts, reposts and profiles that are stored. */
    public long lines() {
        return pieces.stream().mapToLong(Piece::lines).sum();
    }

    /** The lines of one piece from that number on, or none past the last. */
    List<PieceLine> from(long number) {
        return pieces.stream()
                .filter(piece -> piece.lastNumber() >= number)
                .findFirst()
                .map(piece -> read(piece.entry()).stream()
                        .filter(line -> line.number() >= number)
                        .toList())
                .orElse(List.of());
    }

    /** Removes every line that rests on something erased, and returns whether there was one. */
    public boolean purge(Erasures erased) {
        return save(new Haul(this), erased);
    }

    /** Returns whether anything changed. If it is cut short, some lines may be stored twice, and none is lost. */
    boolean save(Haul haul, Erasures erased) {
        LongSet gone = LongOpenHashSet.toSet(erased.marks().stream().mapToLong(Erasures.Mark::key));
        Predicate<PieceLine> stays = line -> Collections.disjoint(gone, line.keys());
        Map<Long, PieceLine> fresh = new LinkedHashMap<>();
        haul.lines().stream().filter(stays).forEach(line -> fresh.put(line.id(), line.describedBy(haul.profiles())));
        List<Long> touched = Stream.of(gone, fresh.keySet(), haul.profiles().keySet())
                .flatMap(Set::stream)
                .toList();
        boolean changed = false;
        for (Piece piece : List.copyOf(pieces)) {
            if (touched.stream().anyMatch(key -> piece.keys().contains((long) key))) {
                List<PieceLine> lines = new ArrayList<>();
                for (PieceLine line : read(piece.entry())) {
                    PieceLine newer = fresh.remove(line.id());
                    lines.add(newer == null ? line.describedBy(haul.profiles()) : newer.numbered(line.number()));
                }
                replace(List.of(piece), lines.stream().filter(stays).toList());
                changed = true;
            }
        }
        if (!fresh.isEmpty()) {
            append(fresh.values());
        }
        return changed || !fresh.isEmpty();
    }

    private void append(Collection<PieceLine> fresh) {
        int first = pieces.size();
        for (int size = fresh.size(); first > 0; size += pieces.get(--first).lines()) {
            int before = pieces.get(first - 1).lines();
            if (before > 2 * size || before + size > MOST_LINES) {
                break;
            }
        }
        List<Piece> joined = List.copyOf(pieces.subList(first, pieces.size()));
        Map<Long, PieceLine> lines = new LinkedHashMap<>();
        joined.forEach(piece -> read(piece.entry()).forEach(line -> lines.putIfAbsent(line.id(), line)));
        long number = pieces.stream().mapToLong(Piece::lastNumber).max().orElse(0);
        for (PieceLine line : fresh) {
            lines.put(line.id(), line.numbered(++number));
        }
        replace(joined, List.copyOf(lines.values()));
    }

    /** The new piece takes the name of the first old one, whose shard then serves until it has been read. */
    private void replace(List<Piece> old, List<PieceLine> lines) {
        List<String> spent = old.stream().map(piece -> piece.entry().key()).collect(toCollection(ArrayList::new));
        int place = old.isEmpty() ? pieces.size() : pieces.indexOf(old.get(0));
        if (!lines.isEmpty()) {
            String key = old.isEmpty()
                    ? Uploads.key(event, Uploads.piece(lines.get(0).number()))
                    : spent.remove(0);
            bucket.put(key, out -> {
                try (var packed = new BufferedOutputStream(
                        new ZstdOutputStreamNoFinalizer(CloseShieldOutputStream.wrap(out), 1), 1 << 16)) {
                    for (PieceLine line : lines) {
                        packed.write(Json.bytes(line.json()));
                        packed.write('\n');
                    }
                }
            });
            pieces.add(place++, describe(bucket.find(key).orElseThrow(() -> new Missing(key)), lines));
        }
        bucket.delete(spent);
        pieces.subList(place, place + old.size()).clear();
    }

    private static Piece describe(ObjectStore.Entry entry, List<PieceLine> lines) {
        var keys = new LongOpenHashSet();
        lines.forEach(line -> keys.addAll(line.keys()));
        return new Piece(
                entry,
                lines.size(),
                lines.stream().mapToLong(PieceLine::number).max().orElse(0),
                keys);
    }

    private List<PieceLine> read(ObjectStore.Entry entry) {
        try (InputStream in = new ZstdInputStreamNoFinalizer(bucket.open(entry));
                MappingIterator<ObjectNode> records =
                        Json.MAPPER.readerFor(ObjectNode.class).readValues(in)) {
            return records.readAll().stream().map(PieceLine::new).toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
