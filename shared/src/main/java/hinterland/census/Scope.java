package hinterland.census;

import hinterland.text.Tokenizer;
import hinterland.tweets.Tweet;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What narrows an event. A tweet is on topic if it has any of the hashtags or keywords.
 *
 * @param phrases each hashtag and keyword, as its words
 * @param languages primary subtags
 * @param from inclusive, in seconds since 1970
 * @param to exclusive
 */
public record Scope(List<List<String>> phrases, Set<String> languages, long from, long to) {
    /** A tweet is not dropped for a language or a time that its file did not record. */
    boolean admits(Tweet tweet) {
        long time = tweet.createdAt();
        return (time == Tweet.NO_TIME || (time >= from && time < to))
                && speaks(tweet.language())
                && (phrases.isEmpty() || onTopic(tweet) || (tweet.retweeted() != null && onTopic(tweet.retweeted())));
    }

    boolean hasTopic() {
        return !phrases.isEmpty();
    }

    private boolean speaks(@Nullable String language) {
        return languages.isEmpty() || language == null || languages.contains(language.split("-", 2)[0]);
    }

    private boolean onTopic(Tweet tweet) {
        List<String> words = new ArrayList<>(Tokenizer.of(tweet.text()));
        List<String> tagged = new ArrayList<>(words);
        tweet.hashtags().forEach(hashtag -> tagged.addAll(Tokenizer.of("#" + hashtag)));
        // The keyword "voto" matches "#voto" too.
        words.replaceAll(word -> word.startsWith("#") ? word.substring(1) : word);
        return phrases.stream().anyMatch(phrase -> has(tagged, phrase) || has(words, phrase) || names(tweet, phrase));
    }

    private static boolean has(List<String> words, List<String> phrase) {
        return Tokenizer.unspaced(phrase.get(0).charAt(0))
                ? String.join("", words).contains(String.join("", phrase))
                : Collections.indexOfSubList(words, phrase) >= 0;
    }

    /** A keyword such as "@servel" matches the tweets by that account and those that mention it. */
    private static boolean names(Tweet tweet, List<String> phrase) {
        if (!phrase.get(0).startsWith("@")) {
            return false;
        }
        String handle = phrase.get(0).substring(1);
        return handle.equalsIgnoreCase(tweet.author().handle())
                || tweet.mentions().stream().anyMatch(mention -> handle.equalsIgnoreCase(mention.handle()));
    }
}
