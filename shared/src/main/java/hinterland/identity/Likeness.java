package hinterland.identity;

import static java.util.Objects.requireNonNullElse;

import hinterland.base.Hash;
import java.util.regex.Pattern;

/**
 * What lets a copy that lost its id, or an original rebuilt from a retweet, be matched with the tweet itself. White
 * space is left out, since spreadsheets change it.
 *
 * @param opening a hash of the author and of the text's first characters, which every copy keeps
 * @param whole a hash of all the text
 * @param tail what follows the opening, as far as a cut text can reach
 * @param cut whether the text was cut short. Only such a text may match a longer one.
 */
public record Likeness(long opening, long whole, String tail, boolean cut) {
    private static final int OPENING = 80;
    private static final int CUT_AT = 140;
    private static final Pattern ELLIPSIS = Pattern.compile("(?:…|\\.\\.\\.)\\s*+(?:https?://\\S*+)?$");

    /** The {@code carrier} is what a platform may have cut: the text itself, or the retweet that it was rebuilt from. */
    public static Likeness of(AccountKey author, String text, String carrier) {
        int end = endBeforeEllipsis(text);
        var kept = new StringBuilder(end);
        for (int at = 0; at < end; at++) {
            if (text.charAt(at) > ' ') {
                kept.append(text.charAt(at));
            }
        }
        int opening = Math.min(OPENING, kept.length());
        long openingKey =
                Hash.of(requireNonNullElse(author.handle(), author.account()), Hash.of(kept.substring(0, opening)));
        return new Likeness(
                openingKey,
                Hash.of(kept.substring(opening) + text.substring(end)),
                kept.substring(opening, Math.min(CUT_AT, kept.length())),
                end < text.length() || carrier.codePointCount(0, carrier.length()) == CUT_AT);
    }

    private static int endBeforeEllipsis(String text) {
        int last = Math.max(text.lastIndexOf('…'), text.lastIndexOf("..."));
        return last >= 0 && ELLIPSIS.matcher(text).region(last, text.length()).matches() ? last : text.length();
    }
}
