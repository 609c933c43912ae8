package hinterland.timelines;

import hinterland.stories.StoryMatch;
import java.util.List;
import java.util.stream.IntStream;

/**
 * How far a timeline has told each story so far, and so what another tweet would add to it. Worth is in natural
 * logarithms, as a tweet's quality is.
 */
final class StoryCoverage {
    /** A tweet with no story stands for one of this weight, which it alone tells. */
    private static final double LONE_WEIGHT = 0.008;

    /** The power of a story's weight that counts. It is low because the largest stories overlap most. */
    private static final double SIZE = 0.3;

    /** What a tweet loses for each telling of its story, and in proportion for one that overlaps it. */
    private static final double RETELLING = 2;

    /** With no limit, a long timeline would turn to chatter before it returned to any story. */
    private static final double MOST_FOR_RETELLING = 2.5;

    /**
     * What a central tweet gains until the main news is told, and loses after. That news is put in so many ways that it
     * makes several stories, with few words in common.
     */
    private static final double MAIN_NEWS = 2;

    /** What a tweet gains for a count of the dead, until a pick has given one. */
    private static final double TOLL = 3;

    /** What a tweet loses at most when earlier picks have used its key terms. */
    private static final double TERMS_AGAIN = 2;

    /** One shared term may be chance, so a tweet counts as having so many more that are unused. */
    private static final double SPARE_TERMS = 1.5;

    /** A tweet gains the logarithm of its news, which is this and the weights of its unused key terms. */
    private static final double LEAST_NEWS = 0.65;

    /** So many key terms weigh 1, and the rest less with the root of their number. */
    private static final double FULL_TERMS = 60;

    private static final int TERMS = 1 << Telling.TERM_BITS;
    private static final double[] TERM_WEIGHTS = IntStream.range(0, TERMS)
            .mapToDouble(term -> Math.sqrt(FULL_TERMS / Math.max(FULL_TERMS, term)))
            .toArray();

    private final List<ServingManifest.ServedStory> stories;

    /** These three are by id. */
    private final double[] size;

    private final double[] told;
    private final boolean[] picked;

    private final boolean[] usedTerms = new boolean[TERMS];
    private double mainNewsTold;

    StoryCoverage(List<ServingManifest.ServedStory> stories) {
        this.stories = stories;
        size = new double[stories.size() + 1];
        told = new double[size.length];
        picked = new boolean[size.length];
        size[Telling.NO_STORY] = SIZE * Math.log(LONE_WEIGHT);
        stories.forEach(story -> size[story.id()] = SIZE * Math.log(story.weight()));
    }

    boolean hasStories() {
        return !stories.isEmpty();
    }

    /** It never rises as picks are added. */
    double worth(Telling telling) {
        double news = LEAST_NEWS;
        int count = 0;
        int used = 0;
        boolean firstToll = false;
        for (long terms = telling.keyTerms(); terms != 0; terms >>>= Telling.TERM_BITS) {
            int term = firstOf(terms);
            count++;
            firstToll |= term == StoryMatch.TOLL && !usedTerms[term];
            used += usedTerms[term] ? 1 : 0;
            news += usedTerms[term] ? 0 : TERM_WEIGHTS[term];
        }
        return telling.quality()
                + size[telling.story()]
                - Math.min(MOST_FOR_RETELLING, RETELLING * told[telling.story()])
                + Math.log(news)
                + (firstToll ? TOLL : 0)
                - TERMS_AGAIN * used / (count + SPARE_TERMS)
                + MAIN_NEWS * (1 - 2 * mainNewsTold) * telling.centrality();
    }

    private static int firstOf(long terms) {
        return (int) terms & (TERMS - 1);
    }

    /** Whether an earlier pick has the same story. */
    boolean retells(Telling telling) {
        return telling.story() != Telling.NO_STORY && picked[telling.story()];
    }

    void add(Telling telling) {
        picked[telling.story()] = true;
        for (long terms = telling.keyTerms(); terms != 0; terms >>>= Telling.TERM_BITS) {
            usedTerms[firstOf(terms)] = true;
        }
        mainNewsTold = Math.min(1, mainNewsTold + telling.centrality());
        if (telling.story() != Telling.NO_STORY) {
            float[] overlaps = stories.get(telling.story() - 1).overlaps();
            for (int other = 0; other < overlaps.length; other++) {
                told[other + 1] += overlaps[other];
            }
        }
    }
}
