package hinterland.interest;

/** Something that raised a tweet's interest, as a code and in English. */
public record Strength(String code, String phrase) {
    private static final String WORD = "word:";

    static Strength ofWord(String word) {
        return new Strength(WORD + word, "the word “" + word + "”");
    }

    /** Takes a {@link #code}. */
    public static Strength of(String code) {
        return code.startsWith(WORD) ? ofWord(code.substring(WORD.length())) : Feature.strength(code);
    }
}
