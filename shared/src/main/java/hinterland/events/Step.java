package hinterland.events;

/** What a running build is doing, in the terms in which users are told. */
public enum Step {
    DUPLICATES("Finding duplicates"),
    PLACING("Placing users"),
    MEASURING("Measuring centralization"),
    CORPUS("Building the location corpus"),
    TRAINING("Training the location models"),
    RANKING("Ranking the tweets"),
    PUBLISHING("Publishing");

    private final String words;

    Step(String words) {
        this.words = words;
    }

    public String words() {
        return words;
    }
}
