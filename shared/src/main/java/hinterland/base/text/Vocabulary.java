package hinterland.base.text;

import static java.util.Objects.requireNonNull;

import it.unimi.dsi.fastutil.ints.Int2IntOpenHashMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The words behind the {@link WordKeys} of some texts, for showing to people. */
public final class Vocabulary {
    private static final Pattern WORD = Pattern.compile("#?[\\p{L}\\p{M}\\p{N}_]++");
    /** The tokenizer finds words in a link with no scheme, and in a handle with a dot. */
    private static final Pattern ADDRESS = Pattern.compile("(?<![\\w-])[\\w-]++\\.[a-z]{2}\\S*+");

    private static final WordSet ABUSE = WordSet.read("abuse.txt");

    /** A name is written with a capital at least so often. */
    private static final double CAPITALS_OF_NAME = 0.75;

    private static final double STRAY_SHARE = 0.02;

    /** A word as the tokenizer folds it, and the first text that has it: for a hashtag, the first that gives it a capital. */
    private record Use(String folded, String text) {}

    private final Int2ObjectMap<Use> uses = new Int2ObjectOpenHashMap<>();

    private final Int2IntOpenHashMap counts = new Int2IntOpenHashMap();
    private final Int2IntOpenHashMap capitals = new Int2IntOpenHashMap();
    private final Int2IntOpenHashMap beforeCapitals = new Int2IntOpenHashMap();

    private Vocabulary() {}

    /** Leaves out the words that are mostly parts of addresses. */
    public static Vocabulary of(List<String> texts) {
        var vocabulary = new Vocabulary();

        var inAddresses = new Int2IntOpenHashMap();
        for (String text : texts) {
            vocabulary.count(text);

            Arrays.stream(text.split(" "))
                    .filter(piece -> piece.contains(".") && !piece.startsWith("http"))
                    .flatMap(piece -> ADDRESS.matcher(piece).results())
                    .flatMapToInt(address -> Arrays.stream(WordKeys.of(Tokenizer.of(address.group()))))
                    .forEach(key -> inAddresses.addTo(key, 1));
        }
        vocabulary.uses.keySet().removeIf((int key) -> 2 * inAddresses.get(key) > vocabulary.counts.get(key));
        return vocabulary;
    }

    private void count(String text) {
        String spelledOut = text.replace("ß", "ss"); // as the tokenizer does, so that its spans fit
        WordList words = Tokenizer.of(spelledOut);
        int[] keys = WordKeys.of(words);
        for (int k = 0; k < keys.length; k++) {
            boolean hashtag = words.initial(k) == '#';
            boolean firstCapital = Character.isUpperCase(spelledOut.charAt(words.start(k) + (hashtag ? 1 : 0)))
                    && capitals.addTo(keys[k], 1) == 0;
            int next = k + 1 < keys.length ? words.start(k + 1) : -1;
            if (next == words.start(k) + words.length(k) + 1 && Character.isUpperCase(spelledOut.charAt(next))) {
                beforeCapitals.addTo(keys[k], 1);
            }
            if (counts.addTo(keys[k], 1) == 0 || (hashtag && firstCapital)) {
                uses.put(keys[k], new Use(words.get(k), text));
            }
        }
    }

    /** With the accents and capitals that it was first written with. */
    public Optional<String> word(int key) {
        return Optional.ofNullable(uses.get(key)).map(use -> asWritten(use.folded(), use.text()));
    }

    /** A first name is none, since it may be several people's: it mostly stands before another capital. */
    public boolean isName(int key) {
        return capitals.get(key) > CAPITALS_OF_NAME * counts.get(key)
                && 3 * beforeCapitals.get(key) < 2 * counts.get(key);
    }

    /** Whether people make a hashtag of the word, more than once and in more than a stray share of its uses. */
    public boolean hasHashtag(int key) {
        String folded = requireNonNull(uses.get(key)).folded();
        return Arrays.stream(WordKeys.of(Tokenizer.of("#" + folded)))
                .anyMatch(hashtag -> counts.get(hashtag) > Math.max(1, STRAY_SHARE * counts.get(key)));
    }

    /** Whether a word can be printed with no sentence around it. A bare number says nothing, and may be a telephone's. */
    public static boolean standsAlone(String word) {
        return word.codePoints().anyMatch(Character::isLetter)
                && Arrays.stream(WordKeys.of(Tokenizer.of(word.replace("#", ""))))
                        .noneMatch(ABUSE::contains);
    }

    /** Gives a word of a text back its accents and capitals. One from a script without spaces has neither. */
    public static String asWritten(String folded, String text) {
        int index = Tokenizer.of(text).indexOf(folded);
        if (index < 0) {
            return folded;
        }
        // With one letter for another, the words begin where they do in the text.
        WordList inPlace = Tokenizer.of(text.replace('ß', 's'));
        Matcher word = WORD.matcher(text).region(inPlace.start(index), text.length());
        return word.lookingAt() && Tokenizer.of(word.group()).equals(List.of(folded)) ? word.group() : folded;
    }
}
