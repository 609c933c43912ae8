package hinterland.stories;

/**
 * How a text stands to an event's stories.
 *
 * @param story the id of the nearest, or 0 if none is near
 * @param aside the same for the next nearest
 * @param fit its cosine with the nearest
 * @param relevance its nearness to the event's topic, where 1 is usual
 */
public record StoryMatch(int story, int aside, float fit, float relevance) {
    /** SQL for the story of a column {@code story_match} that holds {@link #packed} values. */
    public static final String STORY_SQL = "(story_match & 255)::INTEGER";

    private static final float SCALE = 4096;
    private static final float OFF_TOPIC = 0.45f;

    /** The same for whether it is off the topic. */
    public static final String OFF_TOPIC_SQL = "(story_match >> 32) < " + (int) (OFF_TOPIC * SCALE);

    /** As one number, since a function can give a query no more. */
    public long packed() {
        return (long) (relevance * SCALE) << 32 | (long) (fit * SCALE) << 16 | (long) aside << 8 | story;
    }

    public static StoryMatch unpack(long bits) {
        return new StoryMatch(
                (int) bits & 255, (int) (bits >> 8) & 255, ((bits >> 16) & 0xffff) / SCALE, (bits >> 32) / SCALE);
    }

    /** How well a tweet would tell its story, in natural logarithms, so that only differences mean anything. */
    public float quality(int retweets, float interest) {
        return (float) (0.3f * Math.log1p(retweets)
                + 2f * interest
                + 1f * Math.log(Math.max(fit, Centroids.LEAST_COSINE))
                + 1.5f * Math.log(Math.max(0.1, Math.min(relevance, 1.3f))));
    }
}
