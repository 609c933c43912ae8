package hinterland.geography.places;

import it.unimi.dsi.fastutil.HashCommon;
import it.unimi.dsi.fastutil.longs.Long2ObjectMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectMaps;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.ObjLongConsumer;

/** An index from names to what they can mean. It is filled once, and then only read. */
final class NameIndex {
    /** @param words how many the name is written in */
    record Sense(Place place, NameUsage usage, int words) {}

    private static final int SECOND_BIT_SHIFT = 40;

    /** Another way to write the first word of a name. */
    private static final Map<String, String> OTHER_OPENING = Map.ofEntries(
            Map.entry("saint", "st"),
            Map.entry("st", "saint"),
            Map.entry("sainte", "ste"),
            Map.entry("fort", "ft"),
            Map.entry("mount", "mt"),
            Map.entry("port", "pt"),
            Map.entry("ciudad", "cd"),
            Map.entry("puerto", "pto"),
            Map.entry("punta", "pta"),
            Map.entry("san", "sn"),
            Map.entry("santa", "sta"),
            Map.entry("santo", "sto"),
            Map.entry("nuevo", "nvo"),
            Map.entry("nueva", "nva"),
            Map.entry("general", "gral"));

    private final Long2ObjectMap<List<Sense>> senses;

    /**
     * A Bloom filter in which a key has one slot, with a bit for opening a name and another for being one. Most runs of
     * words are neither, and this small table ends them without a miss of the processor's cache.
     */
    private final long[] filter;

    NameIndex(int expected) {
        filter = new long[Integer.highestOneBit(Math.max(1, expected))];
        senses = new Long2ObjectOpenHashMap<>(expected);
    }

    void add(String name, Place place, NameUsage usage) {
        PlaceText words = new PlaceText(name);
        if (words.size() == 0) {
            return;
        }
        Sense sense = new Sense(place, usage, words.count(0, words.size()));
        put(words.letters(), sense);
        String opening = words.size() > 1 ? OTHER_OPENING.get(words.word(0)) : null;
        if (opening != null) {
            put(opening + words.letters().substring(words.length(0, 1)), sense);
        }
    }

    private void put(String letters, Sense sense) {
        long key = PlaceText.NO_LETTERS;
        for (int i = 0; i < letters.length(); i++) {
            key = PlaceText.extend(key, letters.charAt(i));
            filter[slot(key)] |= bit(key);
        }
        filter[slot(key)] |= nameBits(key);
        senses.computeIfAbsent(key, absent -> new ArrayList<>(1)).add(sense);
    }

    List<Sense> of(long key) {
        return (filter[slot(key)] & nameBits(key)) == nameBits(key) ? senses.getOrDefault(key, List.of()) : List.of();
    }

    /** Gives every sense, with its name's key. */
    void forEach(ObjLongConsumer<Sense> consumer) {
        Long2ObjectMaps.fastForEach(
                senses, name -> name.getValue().forEach(sense -> consumer.accept(sense, name.getLongKey())));
    }

    /** False if no name starts with the run that has this key. */
    boolean mayOpen(long key) {
        return (filter[slot(key)] & bit(key)) != 0;
    }

    /** The start of a name sets its key's bit. A whole name sets a second, chosen by another part of its key. */
    private static long nameBits(long key) {
        return bit(key) | bit(key >>> SECOND_BIT_SHIFT);
    }

    private static long bit(long hash) {
        return 1L << (hash & (Long.SIZE - 1));
    }

    private int slot(long key) {
        return (int) HashCommon.mix(key) & (filter.length - 1);
    }
}
