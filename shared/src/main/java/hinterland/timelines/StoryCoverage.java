package hinterland.timelines;

import java.util.List;

/** How far a timeline has told each story so far, and so what another tweet would add to it. */
final class StoryCoverage {
    /** What a tweet's worth loses when its story has been told once, in natural logarithms. */
    private static final double RETELLING = 4;

    /** A tweet tells so much of a story that it only touches. */
    private static final double ASIDE = 0.3f;

    /** A story that is four times as large is worth twice as much. */
    private static final double SIZE = 0.5f;

    /** A tweet with no story stands for a story of this weight, which it alone tells. */
    private static final double LONE_WEIGHT = 0.002f;

    private final List<ServingManifest.ServedStory> stories;

    /** These are by id. */
    private final double[] size;

    private final double[] told;
    private final boolean[] picked;

    StoryCoverage(List<ServingManifest.ServedStory> stories) {
        this.stories = stories;
        size = new double[stories.size() + 1];
        told = new double[size.length];
        picked = new boolean[size.length];
        size[Telling.NO_STORY] = SIZE * Math.log(LONE_WEIGHT);
        stories.forEach(story -> size[story.id()] = SIZE * Math.log(story.weight()));
    }

    double worth(Telling telling) {
        return telling.quality()
                + size[telling.story()]
                - RETELLING * (told[telling.story()] + ASIDE * told[telling.aside()]);
    }

    /** Whether an earlier pick has the same story. */
    boolean retells(Telling telling) {
        return telling.story() != Telling.NO_STORY && picked[telling.story()];
    }

    void add(Telling telling) {
        picked[telling.story()] = true;
        tell(telling.story(), 1);
        tell(telling.aside(), ASIDE);
    }

    private void tell(int story, double share) {
        if (story != Telling.NO_STORY) {
            float[] overlaps = stories.get(story - 1).overlaps();
            for (int other = 0; other < overlaps.length; other++) {
                told[other + 1] += share * overlaps[other];
            }
        }
    }
}
