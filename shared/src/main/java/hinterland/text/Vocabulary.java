package hinterland.text;

import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import java.util.List;
import java.util.Optional;

/** The words behind the {@link WordKeys} of some texts, for showing to people. */
public final class Vocabulary {
    private final Int2ObjectMap<String> words = new Int2ObjectOpenHashMap<>();

    private Vocabulary() {}

    public static Vocabulary of(List<String> texts) {
        var vocabulary = new Vocabulary();
        for (String text : texts) {
            WordList words = Tokenizer.of(text);
            int[] keys = WordKeys.of(words);
            for (int k = 0; k < keys.length; k++) {
                if (!vocabulary.words.containsKey(keys[k])) {
                    vocabulary.words.put(keys[k], words.get(k));
                }
            }
        }
        return vocabulary;
    }

    public Optional<String> word(int key) {
        return Optional.ofNullable(words.get(key));
    }
}
