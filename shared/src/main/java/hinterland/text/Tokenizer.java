package hinterland.text;

import java.text.Normalizer;

/**
 * Splits text into words, leaving out mentions and links. Words are in lower case, Latin letters lose their accents,
 * and a hashtag keeps its sign. Scripts that are written without spaces give a word for every two characters.
 */
public final class Tokenizer {
    /** The folded form of each character up to the end of the Latin blocks, or 0 for one that ends a word. */
    private static final char[] LATIN = new char[0x250];

    static {
        for (char c = 0; c < LATIN.length; c++) {
            if (Character.isLetterOrDigit(c) || c == '_') {
                LATIN[c] = Character.toLowerCase(Normalizer.normalize(String.valueOf(c), Normalizer.Form.NFD)
                        .charAt(0));
            }
        }
    }

    private Tokenizer() {}

    public static WordList of(String text) {
        char[] letters = text.toCharArray();
        var words = new WordList(letters);
        for (int at = 0; at < letters.length; ) {
            char first = letters[at];
            if (first == '@') {
                at = skipHandle(letters, at + 1);
            } else if (opensLink(letters, at)) {
                at = skipLink(letters, at);
            } else if (fold(first) != 0 || first == '#') {
                at = read(letters, at, words);
            } else {
                at++;
            }
        }
        return words;
    }

    /** Folds a word where it lies, and returns where it ended. */
    private static int read(char[] letters, int start, WordList words) {
        boolean hashtag = letters[start] == '#';
        boolean unspaced = unspaced(letters[start]);
        int body = hashtag ? start + 1 : start;
        int end = body;
        int at = body;
        for (; at < letters.length && !(unspaced && end == start + 2); at++) {
            char c = letters[at];
            if (c >= 0x300 && c < 0x370) {
                continue; // an accent written apart from its letter
            }
            char folded = fold(c);
            if (folded == 0 || (!hashtag && unspaced(c) != unspaced)) {
                break;
            }
            letters[end++] = folded;
        }
        if (end > body) {
            words.addSpan(start, end);
        }
        return at;
    }

    /** Whether "http:" or "https:" stands here. */
    public static boolean opensLink(char[] text, int at) {
        return text[at] == 'h'
                && at + 4 < text.length
                && text[at + 1] == 't'
                && text[at + 2] == 't'
                && text[at + 3] == 'p'
                && (text[at + 4] == ':' || (text[at + 4] == 's' && at + 5 < text.length && text[at + 5] == ':'));
    }

    /** Where the link that opens here ends. */
    public static int skipLink(char[] text, int start) {
        int at = start;
        while (at < text.length && ((text[at] > ' ' && text[at] < 128) || !Character.isWhitespace(text[at]))) {
            at++;
        }
        return at;
    }

    private static int skipHandle(char[] text, int start) {
        int at = start;
        while (at < text.length && text[at] < 128 && LATIN[text[at]] != 0) {
            at++;
        }
        return at;
    }

    private static char fold(char c) {
        if (c < LATIN.length) {
            return LATIN[c];
        }
        int type = Character.getType(c);
        // Vowel signs belong to their words; the marks from U+2000 up only dress emoji.
        boolean vowelSign =
                c < 0x2000 && (type == Character.NON_SPACING_MARK || type == Character.COMBINING_SPACING_MARK);
        return Character.isLetterOrDigit(c) || vowelSign ? Character.toLowerCase(c) : 0;
    }

    /** Whether a word is long enough to name something. Two kana of the Japanese syllabary for grammar are not. */
    public static boolean maySaySomething(String word) {
        char first = word.charAt(0);
        if (unspaced(first)) {
            return word.length() > 1
                    && !word.chars().allMatch(c -> Character.UnicodeScript.of(c) == Character.UnicodeScript.HIRAGANA);
        }
        return word.length() > (first < LATIN.length && !Character.isDigit(first) ? 2 : 1);
    }

    /** Thai, Lao, kana and Han. */
    public static boolean unspaced(char c) {
        return (c >= 0xe00 && c < 0xf00) || (c >= 0x3040 && c < 0xa000);
    }
}
