package hinterland.timelines;

import hinterland.base.text.Tokenizer;
import hinterland.base.text.WordList;
import it.unimi.dsi.fastutil.longs.LongArraySet;
import it.unimi.dsi.fastutil.longs.LongIterator;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;

/**
 * What recognises a text again, with a word or a tag added or changed. Runs of letters are compared, so any script will do.
 *
 * @param runs of four letters, which fill a long
 */
record TextPrint(LongSet runs, LongSet numbers) {
    private static final int RUN = Long.SIZE / Character.SIZE;

    /** Of the runs that either text has, both must have this share. */
    private static final double LEAST_SHARED = 0.65;

    static TextPrint of(String text) {
        var print = new TextPrint(new LongOpenHashSet(text.length()), new LongArraySet());
        WordList words = Tokenizer.of(text);
        long run = 0;
        for (int letters = 0, word = 0; word < words.size(); word++) {
            if (Character.isDigit(words.initial(word))) {
                print.numbers.add(words.key(word));
            } else if (words.initial(word) != '#') {
                for (char letter : words.get(word).toCharArray()) {
                    run = run << Character.SIZE | letter;
                    if (++letters >= RUN) {
                        print.runs.add(run);
                    }
                }
            }
        }
        return print;
    }

    /** The same sentence with another figure is other news. */
    boolean matches(TextPrint other) {
        if (!numbers.equals(other.numbers)) {
            return false;
        }
        int shared = 0;
        for (LongIterator each = runs.iterator(); each.hasNext(); ) {
            shared += other.runs.contains(each.nextLong()) ? 1 : 0;
        }
        return shared > LEAST_SHARED * (runs.size() + other.runs.size() - shared);
    }
}
