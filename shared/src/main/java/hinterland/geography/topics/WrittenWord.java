package hinterland.geography.topics;

import hinterland.base.text.Tokenizer;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * A word, a hashtag or a handle, as people write it.
 *
 * @param name whether people write it as one
 * @param hasHashtag whether it also occurs as a hashtag
 */
public record WrittenWord(String written, boolean name, boolean hasHashtag) {
    /** A word within #PeterObi2023, @BBCNews or @ana_rojas. */
    private static final Pattern PART = Pattern.compile("\\p{Lu}+(?!\\p{Ll})|\\p{Lu}?\\p{Ll}+");

    String text() {
        return written.replace('İ', 'i').toLowerCase(Locale.ROOT);
    }

    boolean isTag() {
        return written.startsWith("#") || written.startsWith("@");
    }

    /** Whether people mark it out as something that they talk about. */
    boolean isSubject() {
        return name || hasHashtag || isTag();
    }

    /** The folded words that a hashtag or a handle is made of, but for its server. */
    List<String> parts() {
        return PART.matcher(written.substring(1).split("[@.]", -1)[0])
                .results()
                .flatMap(part -> Tokenizer.of(part.group()).stream())
                .toList();
    }
}
