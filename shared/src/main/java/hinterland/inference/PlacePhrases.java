package hinterland.inference;

import hinterland.base.BinaryReader;
import hinterland.base.BinaryWriter;
import hinterland.base.Hash;
import hinterland.places.Gazetteer;
import hinterland.places.RegionIndex;
import hinterland.text.Tokenizer;
import hinterland.text.WordKeys;
import hinterland.text.WordList;
import it.unimi.dsi.fastutil.ints.IntArraySet;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import it.unimi.dsi.fastutil.longs.Long2IntMap;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.regex.Pattern;

/**
 * The runs of {@link WordKeys} that name a region. They are learnt by showing the gazetteer a sample of an event's
 * texts, so that the places in all the others are found without those texts.
 */
public final class PlacePhrases {
    private static final int LONGEST = 3;
    private static final Pattern HASHTAG = Pattern.compile("#[\\p{L}\\p{N}_]++");

    private final List<Phrase> phrases;

    /** By {@link #key}. */
    private final Long2IntMap regions = new Long2IntOpenHashMap();

    private final IntSet firstWords = new IntOpenHashSet();

    private record Phrase(int[] words, int region) {}

    private PlacePhrases(List<Phrase> phrases) {
        this.phrases = phrases;
        regions.defaultReturnValue(RegionIndex.NOWHERE);
        for (Phrase phrase : phrases) {
            regions.putIfAbsent(key(phrase.words(), 0, phrase.words().length), phrase.region());
            firstWords.add(phrase.words()[0]);
        }
    }

    public static PlacePhrases learn(List<String> texts, Gazetteer gazetteer) {
        Map<String, int[]> asked = new ConcurrentHashMap<>();
        Function<String, int[]> regionsOf = phrase -> asked.computeIfAbsent(phrase, gazetteer::regionsNamedIn);
        Map<Long, Phrase> distinct = new LinkedHashMap<>();
        texts.parallelStream()
                .flatMap(text -> phrasesIn(text, gazetteer.regionsNamedIn(text), regionsOf).stream())
                .toList()
                .forEach(phrase -> distinct.putIfAbsent(key(phrase.words(), 0, phrase.words().length), phrase));
        return new PlacePhrases(List.copyOf(distinct.values()));
    }

    /** The shortest phrases that account for the regions which the gazetteer found in a text. */
    private static List<Phrase> phrasesIn(String text, int[] named, Function<String, int[]> regionsOf) {
        if (named.length == 0) {
            return List.of();
        }
        List<Phrase> found = new ArrayList<>();
        IntSet unexplained = new IntArraySet(named.clone());
        BiConsumer<String, int[]> offer = (written, keys) -> {
            int[] regions = regionsOf.apply(written);
            if (keys.length > 0 && regions.length == 1 && unexplained.contains(regions[0])) {
                found.add(new Phrase(keys, regions[0]));
            }
        };
        // Only its capitals show where the words of a hashtag end.
        HASHTAG.matcher(text)
                .results()
                .forEach(tag -> offer.accept(tag.group(), WordKeys.of(Tokenizer.of(tag.group()))));
        WordList words = Tokenizer.of(text);
        int[] keys = WordKeys.of(words);
        for (int length = 1; length <= LONGEST && !unexplained.isEmpty(); length++) {
            for (int from = 0; from + length <= keys.length; from++) {
                offer.accept(
                        String.join(" ", words.subList(from, from + length)),
                        Arrays.copyOfRange(keys, from, from + length));
            }
            found.forEach(phrase -> unexplained.remove(phrase.region()));
        }
        return found;
    }

    /** Each region that the words name, once. Where two phrases begin together, the longer counts. */
    public IntSet regionsIn(int[] words) {
        IntSet named = new IntArraySet();
        int from = 0;
        while (from < words.length) {
            int length = firstWords.contains(words[from]) ? Math.min(LONGEST, words.length - from) : 0;
            while (length > 0 && !regions.containsKey(key(words, from, length))) {
                length--;
            }
            if (length > 0) {
                named.add(regions.get(key(words, from, length)));
            }
            from += Math.max(1, length);
        }
        return named;
    }

    private static long key(int[] words, int from, int length) {
        long key = 0;
        for (int k = from; k < from + length; k++) {
            key = Hash.of(key, words[k]);
        }
        return key;
    }

    public void pack(BinaryWriter out) {
        out.number(phrases.size());
        phrases.forEach(phrase -> out.numbers(phrase.words()).number(phrase.region()));
    }

    public static PlacePhrases unpack(BinaryReader in) {
        return new PlacePhrases(in.list(phrase -> new Phrase(in.numbers(), in.integer())));
    }
}
