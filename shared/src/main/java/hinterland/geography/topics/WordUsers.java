package hinterland.geography.topics;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/**
 * Who uses an event's commoner words, among a sample of its known accounts. It is stored with the build, so that
 * {@link Suggestions} can be made for any grouping of the regions. An account is only its index here.
 *
 * @param regions each account's
 * @param vocabularies how many different words each account uses
 * @param words by kind, and then the most used first
 */
public record WordUsers(int[] regions, int[] vocabularies, List<UsedWord> words) {
    /** In the order in which an editor would ask about them. */
    public enum WordKind {
        SUBJECT,
        PLAIN,
        PLACE
    }

    /**
     * A word, a hashtag or a handle.
     *
     * @param tags the hashtags and handles that count as this name too
     * @param accounts in ascending order
     * @param texts for each of those, the key of the text in which it used the word
     */
    public record UsedWord(String text, List<String> tags, WordKind kind, int[] accounts, int[] texts) {
        /** A search for a word also finds its hashtag, so the two make one topic. */
        boolean isSpeltLike(UsedWord other) {
            return text.replace("#", "").equals(other.text.replace("#", ""));
        }

        /** As a first name goes with its surname. An event's own hashtag is used by all, and so goes with no lesser word. */
        private boolean goesWith(UsedWord commoner) {
            return isSpeltLike(commoner)
                    || (commoner.accounts.length < 3 * accounts.length && mostlyAmong(accounts, commoner.accounts));
        }

        String query() {
            return Stream.concat(Stream.of(text), tags.stream()).collect(joining(" OR "));
        }
    }

    /** Searches for what most accounts mention, wherever they are. Plain words serve only if there are no subjects. */
    public List<String> commonest(int most) {
        List<UsedWord> chosen = new ArrayList<>();
        for (UsedWord word : words) {
            if (chosen.size() < most
                    && word.kind() == words.get(0).kind()
                    && chosen.stream().noneMatch(word::goesWith)) {
                chosen.add(word);
            }
        }
        return chosen.stream().map(UsedWord::query).toList();
    }

    /** Whether two thirds of some accounts are among the others, which are in ascending order. */
    static boolean mostlyAmong(int[] accounts, int[] others) {
        return 3
                        * Arrays.stream(accounts)
                                .filter(account -> Arrays.binarySearch(others, account) >= 0)
                                .count()
                >= 2L * accounts.length;
    }
}
