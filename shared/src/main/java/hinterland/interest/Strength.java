package hinterland.interest;

/** Something that raised a tweet's interest, as a code and in English. */
public record Strength(String code, String phrase) {
    static Strength ofWord(String word) {
        return new Strength("word:" + word, "the word “" + word + "”");
    }
}
