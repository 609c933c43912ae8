package hinterland.build.corpus;

import hinterland.base.text.Tokenizer;
import hinterland.base.text.Vocabulary;
import hinterland.base.text.WordKeys;
import hinterland.base.text.WordSet;
import hinterland.build.Handoff;
import hinterland.build.Lifetime;
import hinterland.build.Task;
import hinterland.events.shards.ShardColumns;
import hinterland.geography.inference.PlacePhrases;
import hinterland.geography.topics.WordCounter;
import hinterland.geography.topics.WordUsers;
import hinterland.geography.topics.WrittenWord;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Finds who uses which words, among a sample of the known accounts, from which topics are suggested. */
public final class WordSample {
    public static final Handoff<WordUsers> HANDOFF = new Handoff<>("word_users", WordUsers.class, Lifetime.SERVICE);

    private WordSample() {}

    /** The session must have {@code word_sample} and {@code public_handles}. */
    static WordUsers count(Task task, PlacePhrases places, Vocabulary vocabulary, WordSet functionWords) {
        var counter = new WordCounter(task.build().setup().gazetteer(), places);
        task.sql()
                .forEach(
                        "FROM word_sample ORDER BY writer, region, word_keys, text_key",
                        row -> counter.add(
                                row.int64("writer"),
                                row.int32("region"),
                                row.int32("text_key"),
                                WordKeys.decode(row.text("word_keys"))));
        Map<Integer, WrittenWord> handles = new HashMap<>();
        task.sql()
                .forEach(
                        "FROM public_handles ORDER BY handle",
                        row -> handles.put(
                                ShardColumns.pointerTo(row.text("handle")),
                                new WrittenWord("@" + row.text("handle"), false, false)));
        return counter.users(key -> vocabulary
                .word(key)
                .filter(word -> !functionWords.contains(key) && saysSomething(word))
                .map(word -> new WrittenWord(word, vocabulary.isName(key), vocabulary.hasHashtag(key)))
                .or(() -> Optional.ofNullable(handles.get(key))));
    }

    private static boolean saysSomething(String word) {
        return Tokenizer.maySaySomething(word) && !Character.isDigit(word.charAt(0)) && Vocabulary.standsAlone(word);
    }
}
