package hinterland.timelines;

import java.util.List;

/**
 * How far a timeline has told each story so far, and so what another tweet would add to it. Worth is in natural
 * logarithms, as a tweet's quality is.
 */
final class StoryCoverage {
    /** A story's worth grows as this power of its weight. */
    private static final double SIZE_EXPONENT = 0.8;

    /** A tweet with no story stands for one of this weight, which it alone tells. */
    private static final double LONE_WEIGHT = 0.001;

    /** What a tweet loses for each telling of its story. */
    private static final double RETELLING = 2.6;

    /** A tweet with no story may well tell the nearest in other words, and counts as so much of a telling. */
    private static final double LEANING = 0.7;

    /**
     * What a central tweet loses once the main news is told. That news is put in so many ways that it makes several
     * stories, with few words in common.
     */
    private static final double MAIN_NEWS_AGAIN = 2.5;

    private final List<ServingManifest.ServedStory> stories;

    /** These three are by id. */
    private final double[] size;

    private final double[] told;
    private final boolean[] picked;

    private double mainNewsTold;

    StoryCoverage(List<ServingManifest.ServedStory> stories) {
        this.stories = stories;
        size = new double[stories.size() + 1];
        told = new double[size.length];
        picked = new boolean[size.length];
        size[Telling.NO_STORY] = SIZE_EXPONENT * Math.log(LONE_WEIGHT);
        stories.forEach(story -> size[story.id()] = SIZE_EXPONENT * Math.log(story.weight()));
    }

    boolean hasStories() {
        return !stories.isEmpty();
    }

    double worth(Telling telling) {
        return telling.quality()
                + size[telling.story()]
                - RETELLING * share(telling) * told[telling.leaning()]
                - MAIN_NEWS_AGAIN * mainNewsTold * telling.centrality();
    }

    private static double share(Telling telling) {
        return telling.story() == Telling.NO_STORY ? LEANING : 1;
    }

    /** Whether an earlier pick has the same story. */
    boolean retells(Telling telling) {
        return telling.story() != Telling.NO_STORY && picked[telling.story()];
    }

    void add(Telling telling) {
        picked[telling.story()] = true;
        mainNewsTold = Math.min(1, mainNewsTold + telling.centrality());
        if (telling.leaning() != Telling.NO_STORY) {
            float[] overlaps = stories.get(telling.leaning() - 1).overlaps();
            for (int other = 0; other < overlaps.length; other++) {
                told[other + 1] += share(telling) * overlaps[other] * overlaps[other];
            }
        }
    }
}
