package hinterland.shards;

import hinterland.text.Tokenizer;

/** The part of a text's {@link Wording} that its words do not show: its punctuation, capitals and emoji. */
final class Typography {
    private static final double QUESTION = 1;
    private static final double EXCLAMATION = 0.7;
    private static final int MOST_EXCLAMATIONS = 2;
    private static final double ELLIPSIS = 1;

    /** Besides that, for one at the very end. Even a cut link or hashtag cannot be printed as it stands. */
    private static final double CUT = 2;

    /** Feeds cut a text to fit its link and leave no mark, so a long one that ends in a bare word may well be cut. */
    private static final double UNMARKED_CUT = 1.5;

    private static final int SHORTEST_UNMARKED_CUT = 220;

    private static final double EMOJI = 0.5;
    private static final double MENTION = 0.15;

    /** For "2/3". */
    private static final double THREAD_PART = 2;

    /** For each word in capitals that is longer than most acronyms, but for a first, such as "BREAKING". */
    private static final double SHOUT = 0.7;

    private static final int LONGEST_ACRONYM = 4;
    private static final int MOST_SHOUTS = 4;

    /** By character: whether it is a space or a small letter, as nearly all are. */
    private static final boolean[] PLAIN = new boolean[0x100];

    static {
        for (int c = 0; c < PLAIN.length; c++) {
            PLAIN[c] = c == ' ' || Character.isLowerCase(c);
        }
    }

    private Typography() {}

    static double cost(String text) {
        int questions = 0;
        int exclamations = 0;
        int ellipses = 0;
        int emoji = 0;
        int mentions = 0;
        int parts = 0;
        int shouts = 0;
        char[] letters = text.toCharArray();
        for (int at = 0; at < letters.length; at++) {
            char c = letters[at];
            if (c < PLAIN.length && PLAIN[c]) {
                continue;
            }
            switch (c) {
                case '?', '？' -> questions++;
                case '!', '！' -> exclamations++;
                case '…' -> ellipses++;
                case '.' -> ellipses += text.startsWith("...", at) ? 1 : 0;
                case '@' -> mentions++;
                case '/' -> parts += isDigitAlone(text, at - 1, -1) && isDigitAlone(text, at + 1, 1) ? 1 : 0;
                case ':' -> at = text.startsWith("//", at + 1) ? Tokenizer.skipLink(letters, at) : at;
                default -> {
                    emoji += isEmoji(c) ? 1 : 0;
                    shouts += opensShout(letters, at) ? 1 : 0;
                }
            }
        }
        return QUESTION * Math.min(1, questions)
                + EXCLAMATION * Math.min(MOST_EXCLAMATIONS, exclamations)
                + ELLIPSIS * Math.min(1, ellipses)
                + (text.endsWith("…") ? CUT : 0)
                + (mayBeCut(text) ? UNMARKED_CUT : 0)
                + (emoji == 0 ? 0 : EMOJI * Math.log1p(emoji))
                + MENTION * mentions
                + THREAD_PART * Math.min(1, parts)
                + SHOUT * Math.min(MOST_SHOUTS, shouts);
    }

    private static boolean mayBeCut(String text) {
        int link = text.length() < SHORTEST_UNMARKED_CUT ? -1 : text.indexOf(" http");
        return link >= SHORTEST_UNMARKED_CUT
                && Character.isLetter(text.charAt(link - 1))
                && Character.isLetter(text.charAt(text.lastIndexOf(' ', link - 1) + 1));
    }

    /** Whether a digit stands there with no other on that side, unlike those of "9/11" or "24/7". */
    private static boolean isDigitAlone(String text, int at, int side) {
        return isDigit(text, at) && !isDigit(text, at + side);
    }

    private static boolean isDigit(String text, int at) {
        return at >= 0 && at < text.length() && Character.isDigit(text.charAt(at));
    }

    private static boolean opensShout(char[] text, int start) {
        int end = start;
        while (end < text.length && end <= start + LONGEST_ACRONYM && text[end] >= 'A' && text[end] <= 'Z') {
            end++;
        }
        return end > start + LONGEST_ACRONYM && start > 1 && text[start - 1] == ' ';
    }

    /** The arrows and symbols of the basic plane, and the first half of a pictograph beyond it. */
    private static boolean isEmoji(char c) {
        return (c >= '\u2190' && c <= '\u2bff') || (c >= '\ud83c' && c <= '\ud83e');
    }
}
