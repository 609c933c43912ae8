package hinterland.pipeline;

import hinterland.base.Json;

/**
 * The objects of one build, under {@code builds/EVENT/NUMBER/}. Three of them start the next stage when they appear.
 */
public enum Artifact {
    PLAN,
    /** This and the next two are copies of inputs that may change while the build runs. */
    REGIONS,
    QUERIES,
    INTEREST,

    FINDINGS,
    /** The census. It starts {@link Corpus}. */
    USERS,
    /** It starts {@link Train}. */
    CORPUS,
    /** It starts {@link Publish}. */
    MODEL,
    PLACEMENTS;

    public static String folder(String event) {
        return "builds/" + event + "/";
    }

    public String key(String event, long build) {
        return folder(event) + build + "/" + Json.name(this);
    }
}
