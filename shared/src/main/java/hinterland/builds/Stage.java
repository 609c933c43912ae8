package hinterland.builds;

/** The steps of a build, in order. A stage begins when every task of the one before has ended. */
public enum Stage {
    INDEX(true, "Finding duplicates"),
    MATCH(true, "Finding duplicates"),
    IDENTIFY(true, "Finding duplicates"),
    DEDUPLICATE(true, "Finding duplicates"),
    GATHER(true, "Placing users"),
    PLACE(true, "Placing users"),
    LINK(true, "Measuring centralization"),
    MEASURE(false, "Measuring centralization"),
    SAMPLE(true, "Building the location corpus"),
    CORPUS(false, "Building the location corpus"),
    TRAIN(false, "Training the location models"),
    RANK(true, "Ranking the tweets"),
    SELECT(false, "Ranking the tweets"),
    RENDER(true, "Publishing"),
    PUBLISH(false, "Publishing"),
    /** It follows the swap, so that no timeline waits for it. */
    EVALUATE(false, "Publishing");

    private final boolean partitioned;
    private final String activity;

    Stage(boolean partitioned, String activity) {
        this.partitioned = partitioned;
        this.activity = activity;
    }

    /** Whether it has a task for each partition, as against one in all. */
    public boolean partitioned() {
        return partitioned;
    }

    /** What users are told while it runs. */
    public String activity() {
        return activity;
    }
}
