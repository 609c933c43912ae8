package hinterland.stories;

/**
 * How a text stands to an event's stories.
 *
 * @param story the id of the one that it tells, or 0
 * @param leaning the id of the nearest, even if it is too far to be told, or 0
 * @param fit its cosine with the story that it tells
 * @param relevance its nearness to the event's topic, where 1 is usual
 */
public record StoryMatch(int story, int leaning, float fit, float relevance) {
    static final float OFF_TOPIC = 0.5f;

    private static final float SCALE = 4096;

    /** SQL for the story of a column {@code story_match} that holds {@link #packed} values. */
    public static final String STORY_SQL = "(story_match & 255)::INTEGER";

    /** The same for whether it is off the topic. */
    public static final String OFF_TOPIC_SQL = "(story_match >> 32) < " + (int) (OFF_TOPIC * SCALE);

    /** Past these, more is no better: the nearest texts of all are the blandest. */
    private static final double ENOUGH_FIT = 0.6;

    static final float ENOUGH_RELEVANCE = 0.7f;

    /** Between these, a text comes to say just what the whole event says. */
    private static final float CENTRAL_FROM = 1.1f;

    private static final float CENTRAL_TO = 1.55f;

    /** As one number, since a function can give a query no more. */
    public long packed() {
        return (long) (relevance * SCALE) << 32 | (long) (fit * SCALE) << 16 | (long) leaning << 8 | story;
    }

    public static StoryMatch unpack(long bits) {
        return new StoryMatch(
                (int) bits & 255, (int) (bits >> 8) & 255, ((bits >> 16) & 0xffff) / SCALE, (bits >> 32) / SCALE);
    }

    /** From 0 to 1: how surely it tells the event's main news, in whatever words. */
    public float centrality() {
        return Math.max(0, Math.min(1, (relevance - CENTRAL_FROM) / (CENTRAL_TO - CENTRAL_FROM)));
    }

    /** How well a tweet would tell its story, in natural logarithms, so that only differences mean anything. */
    public float quality(int retweets, float interest) {
        return (float) (0.35 * Math.log1p(retweets)
                + 3 * interest
                + 1.4 * Math.log(Math.max(Centroids.LEAST_COSINE, Math.min(fit, ENOUGH_FIT)))
                + 3 * Math.log(Math.max(0.1, Math.min(relevance, ENOUGH_RELEVANCE))));
    }
}
