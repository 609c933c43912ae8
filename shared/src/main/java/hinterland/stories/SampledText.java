package hinterland.stories;

import hinterland.text.Tokenizer;
import hinterland.text.WordKeys;
import hinterland.text.WordList;

/**
 * One of the distinct texts from which stories are learnt.
 *
 * @param keys the {@link WordKeys} of its words
 * @param created seconds since 1970, or 0
 */
public record SampledText(String text, WordList words, int[] keys, int retweets, long created) {
    public static SampledText of(String text, int retweets, long created) {
        WordList words = Tokenizer.of(text);
        return new SampledText(text, words, WordKeys.of(words), retweets, created);
    }

    /** How much it counts. A tweet that was passed on speaks for more people than its author. */
    double weight() {
        return 1 + Math.log1p(retweets);
    }
}
