package hinterland.timelines;

/**
 * What a tweet tells, and how well.
 *
 * @param story its story's id, or {@link #NO_STORY}
 * @param aside the same for a second story that it touches
 * @param quality in natural logarithms
 */
public record Telling(int story, int aside, float quality) {
    public static final int NO_STORY = 0;
    public static final Telling NONE = new Telling(NO_STORY, NO_STORY, 0);
}
