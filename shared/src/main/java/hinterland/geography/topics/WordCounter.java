package hinterland.geography.topics;

import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.toSet;

import hinterland.base.text.Tokenizer;
import hinterland.geography.inference.PlacePhrases;
import hinterland.geography.places.Division;
import hinterland.geography.places.Gazetteer;
import hinterland.geography.places.Level;
import hinterland.geography.places.Location;
import hinterland.geography.places.RegionIndex;
import hinterland.geography.topics.WordUsers.WordKind;
import it.unimi.dsi.fastutil.ints.Int2IntAVLTreeMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/** Gathers {@link WordUsers} from tweets. */
public final class WordCounter {
    /** A rarer word makes a poor topic, and each that is tried raises the bar for the others. */
    public static final int FEWEST_USERS = 8;

    private static final int MOST_WORDS = 2000;

    /** A name and so many tags, none longer than this, fit in a search. */
    private static final int MOST_TAGS = 4;

    private static final int LONGEST = 55;
    private static final double LOG_CHANCE_OF_HOME = Math.log(0.01);

    /** An account's first use of a word: in which text, and as part of the name of a place in which region, if any. */
    private record FirstUse(int account, int textKey, int namedRegion) {}

    private record SpeltWord(WrittenWord spelling, List<FirstUse> users) {}

    private final Gazetteer gazetteer;
    private final PlacePhrases places;
    private final Set<String> wordsOfRegionNames;
    private final Map<String, List<Division>> divisionsByWord = new HashMap<>();
    private final Int2ObjectMap<List<FirstUse>> uses = new Int2ObjectOpenHashMap<>();
    private final IntArrayList regions = new IntArrayList();
    private final IntArrayList vocabularies = new IntArrayList();
    private final int[] accountsInRegion;
    private long lastAuthor;

    public WordCounter(Gazetteer gazetteer, PlacePhrases places) {
        this.gazetteer = gazetteer;
        this.places = places;
        accountsInRegion = new int[gazetteer.regions().size()];
        wordsOfRegionNames = gazetteer.regions().stream()
                .flatMap(region -> Tokenizer.of(region.name()).stream())
                .collect(toSet());
        for (Division division : gazetteer.divisions()) {
            Tokenizer.of(division.name())
                    .forEach(word -> divisionsByWord
                            .computeIfAbsent(word, unseen -> new ArrayList<>())
                            .add(division));
        }
    }

    /** Adds the {@link WordKeys} of one tweet's words and handles. An author's tweets must come together. */
    public void add(long author, int region, int textKey, int[] keys) {
        if (regions.isEmpty() || author != lastAuthor) {
            lastAuthor = author;
            regions.add(region);
            vocabularies.add(0);
            accountsInRegion[region]++;
        }
        int account = regions.size() - 1;
        int[] named = places.regionsAt(keys);
        for (int k = 0; k < keys.length; k++) {
            List<FirstUse> earlier = uses.computeIfAbsent(keys[k], unseen -> new ArrayList<>(1));
            if (earlier.isEmpty() || earlier.get(earlier.size() - 1).account() != account) {
                earlier.add(new FirstUse(account, textKey, named[k]));
                vocabularies.set(account, vocabularies.getInt(account) + 1);
            }
        }
    }

    /**
     * Leaves out a word that most of its users took from one text, as all the words of a much shared tweet would
     * otherwise be topics.
     *
     * @param spelling how a key is written, if it is fit to be suggested
     */
    public WordUsers users(IntFunction<Optional<WrittenWord>> spelling) {
        List<SpeltWord> commonest = uses.keySet()
                .intStream()
                .filter(key -> uses.get(key).size() >= FEWEST_USERS)
                .boxed()
                .sorted(comparingInt((Integer key) -> -usesOf(key).size()).thenComparingInt(key -> key))
                .filter(key -> majority(usesOf(key), FirstUse::textKey).isEmpty())
                .flatMap(key -> spelling.apply(key).map(spelt -> new SpeltWord(spelt, usesOf(key))).stream())
                .filter(word -> word.spelling().written().length() <= LONGEST)
                .limit(MOST_WORDS)
                .toList();
        Map<String, List<SpeltWord>> tagsByPart = new HashMap<>();
        commonest.stream()
                .filter(word -> word.spelling().isTag())
                .forEach(tag -> tag.spelling().parts().stream()
                        .distinct()
                        .forEach(part -> tagsByPart
                                .computeIfAbsent(part, unseen -> new ArrayList<>())
                                .add(tag)));
        Set<WrittenWord> taken = new HashSet<>();
        List<WordUsers.UsedWord> words = new ArrayList<>();
        for (SpeltWord word : commonest) {
            WrittenWord spelt = word.spelling();
            if (taken.add(spelt)) {
                // A tag goes to the most used name in it, unless it is more used itself.
                String folded = spelt.isTag() ? "" : String.join(" ", Tokenizer.of(spelt.written()));
                List<SpeltWord> tags = tagsByPart.getOrDefault(folded, List.of()).stream()
                        .filter(tag -> (spelt.name() || isHashtagOf(word, tag)) && !taken.contains(tag.spelling()))
                        .limit(MOST_TAGS)
                        .toList();
                tags.forEach(tag -> taken.add(tag.spelling()));
                words.add(joined(word, tags));
            }
        }
        words.sort(comparing(WordUsers.UsedWord::kind).thenComparingInt(word -> -word.accounts().length));
        return new WordUsers(regions.toIntArray(), vocabularies.toIntArray(), words);
    }

    private List<FirstUse> usesOf(int key) {
        return uses.get(key);
    }

    private static boolean isHashtagOf(SpeltWord word, SpeltWord tag) {
        return Tokenizer.of("#" + word.spelling().written())
                .equals(Tokenizer.of(tag.spelling().written()));
    }

    private WordUsers.UsedWord joined(SpeltWord word, List<SpeltWord> tags) {
        var textByAccount = new Int2IntAVLTreeMap();
        Stream.concat(Stream.of(word), tags.stream())
                .flatMap(part -> part.users().stream())
                .forEach(use -> textByAccount.putIfAbsent(use.account(), use.textKey()));
        String text = word.spelling().text();
        return new WordUsers.UsedWord(
                text,
                tags.stream()
                        .filter(tag -> !isHashtagOf(word, tag))
                        .map(tag -> tag.spelling().text())
                        .toList(),
                !text.startsWith("@") && namesPlace(text.replace("#", ""), word.users())
                        ? WordKind.PLACE
                        : word.spelling().isSubject() ? WordKind.SUBJECT : WordKind.PLAIN,
                textByAccount.keySet().toIntArray(),
                textByAccount.values().toIntArray());
    }

    /** Many towns are named like people, so a word of the name of one counts only if its own region uses it more. */
    private boolean namesPlace(String word, List<FirstUse> users) {
        Location location = gazetteer.locate(word);
        String folded = String.join(" ", Tokenizer.of(word));
        if (location.level() == Level.COUNTRY || wordsOfRegionNames.contains(folded)) {
            return true;
        }
        Stream<Integer> homes = Stream.concat(
                Stream.of(
                        location.region(),
                        majority(users, FirstUse::namedRegion).orElse(RegionIndex.NOWHERE)),
                divisionsByWord.getOrDefault(folded, List.of()).stream()
                        .map(division -> gazetteer.supplied(division.code()).region()));
        return homes.distinct().anyMatch(home -> home >= 0 && gatherIn(home, users));
    }

    private boolean gatherIn(int region, List<FirstUse> users) {
        int locals = (int) users.stream()
                .filter(use -> regions.getInt(use.account()) == region)
                .count();
        return new Proportion(locals, accountsInRegion[region])
                        .logChanceWithin(new Proportion(users.size(), regions.size()))
                < LOG_CHANCE_OF_HOME;
    }

    /** The value that over half of them have, which is then also their median. */
    private static Optional<Integer> majority(List<FirstUse> users, ToIntFunction<FirstUse> field) {
        int[] values = users.stream().mapToInt(field).sorted().toArray();
        int median = values[values.length / 2];
        return Optional.of(median)
                .filter(value -> 2
                                * Arrays.stream(values)
                                        .filter(other -> other == median)
                                        .count()
                        > values.length);
    }
}
