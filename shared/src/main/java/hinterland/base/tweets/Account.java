package hinterland.base.tweets;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A profile. A text that is absent or blank is null, and a count that is absent is {@link #UNKNOWN}.
 *
 * @param handle without the sign, in the case that its owner chose
 * @param bio empty only where a Bluesky profile shows that there is none, which overrules an earlier one
 * @param publicAt a time at or after which the profile said that it is not protected, or {@link Tweet#NO_TIME}
 */
public record Account(
        @Nullable String id,
        @Nullable String handle,
        @Nullable String name,
        @Nullable String location,
        @Nullable String bio,
        int followers,
        int friends,
        int tweets,
        long publicAt,
        Indexing indexing) {

    /** Whether the profile has a setting or a field that asks robots to stay away. */
    public enum Indexing {
        ALLOWED,
        REFUSED,
        /** The profile was stored by a release that did not look. */
        UNRECORDED
    }

    public static final int UNKNOWN = -1;

    /** The hashtags by which people ask robots to stay away, in a notation that Java and SQL share. */
    public static final String OPT_OUT_TAG = "(?i)# ?no_?(bots?|index)\\b";

    private static final Pattern OPT_OUT = Pattern.compile(OPT_OUT_TAG);

    public Account(
            @Nullable String id,
            @Nullable String handle,
            @Nullable String name,
            @Nullable String location,
            @Nullable String bio,
            int followers,
            int friends,
            int tweets) {
        this(id, handle, name, location, bio, followers, friends, tweets, Tweet.NO_TIME, Indexing.ALLOWED);
    }

    public Account seenPublic(long time) {
        return new Account(id, handle, name, location, bio, followers, friends, tweets, time, indexing);
    }

    public Account with(Indexing wish) {
        return new Account(id, handle, name, location, bio, followers, friends, tweets, publicAt, wish);
    }

    /** Whoever opts out is never placed. */
    public boolean optsOut() {
        return indexing == Indexing.REFUSED || hasOptOutTag(bio) || hasOptOutTag(name);
    }

    public static boolean hasOptOutTag(@Nullable String text) {
        int first = text == null ? -1 : text.indexOf('#');
        return first >= 0 && OPT_OUT.matcher(text).find(first);
    }
}
