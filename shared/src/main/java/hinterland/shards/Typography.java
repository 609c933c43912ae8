package hinterland.shards;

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

    private Typography() {}

    static double cost(String text) {
        int questions = 0;
        int exclamations = 0;
        int ellipses = 0;
        int emoji = 0;
        int mentions = 0;
        int parts = 0;
        int shouts = 0;
        int capitals = 0;
        for (int at = 0; at < text.length(); at++) {
            char c = text.charAt(at);
            capitals = c >= 'A' && c <= 'Z' ? capitals + 1 : 0;
            shouts += capitals == LONGEST_ACRONYM + 1 && at > capitals + 1 && text.charAt(at - capitals) == ' ' ? 1 : 0;
            switch (c) {
                case '?', '？' -> questions++;
                case '!', '！' -> exclamations++;
                case '…' -> ellipses++;
                case '.' -> ellipses += text.startsWith("...", at) ? 1 : 0;
                case '@' -> mentions++;
                case '/' -> parts += isDigitAlone(text, at - 1, -1) && isDigitAlone(text, at + 1, 1) ? 1 : 0;
                case ':' -> at = text.startsWith("//", at + 1) ? endOfLink(text, at) : at;
                default -> emoji += isEmoji(c) ? 1 : 0;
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

    private static int endOfLink(String text, int start) {
        int at = start;
        while (at + 1 < text.length() && text.charAt(at + 1) > ' ') {
            at++;
        }
        return at;
    }

    /** The arrows and symbols of the basic plane, and the first half of a pictograph beyond it. */
    private static boolean isEmoji(char c) {
        return (c >= '\u2190' && c <= '\u2bff') || (c >= '\ud83c' && c <= '\ud83e');
    }
}
