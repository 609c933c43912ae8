package hinterland.inference;

import hinterland.census.Census;
import hinterland.census.Interactions;
import hinterland.classifiers.SparseVector;
import java.util.Arrays;
import java.util.function.Consumer;

/** For each account, the placed accounts at the other end of its interactions in one direction. */
final class Neighbours {
    private final Census census;
    private final int[] first;
    private final int[] others;
    /** How many tweets link each account in this direction. */
    private final int[] degree;

    private Neighbours(Census census, Consumer<Interactions.Link> links) {
        this.census = census;
        first = new int[census.accounts() + 1];
        degree = new int[census.accounts()];
        links.accept((account, other) -> {
            first[account] += counts(account, other) ? 1 : 0;
            degree[other]++;
        });
        Arrays.parallelPrefix(first, Integer::sum);
        others = new int[first[census.accounts()]];
        links.accept((account, other) -> {
            if (counts(account, other)) {
                others[--first[account]] = other;
            }
        });
    }

    /** Those whom each account retweets, mentions, answers or quotes. */
    static Neighbours addressed(Census census) {
        return new Neighbours(census, census.interactions()::forEach);
    }

    /** Those who do so to each account. */
    static Neighbours addressing(Census census) {
        return new Neighbours(census, link -> census.interactions().forEach((from, to) -> link.accept(to, from)));
    }

    private boolean counts(int account, int other) {
        return account != other && census.region()[other] != Census.NOWHERE;
    }

    /** The account's distinct neighbours in each class. One with whom everybody talks says little, and counts less. */
    float[] byClass(int account, int classes) {
        // Whole thousandths, since a sum of floats would depend on the order of the uploads.
        int[] sums = new int[classes];
        for (int other : SparseVector.counting(Arrays.copyOfRange(others, first[account], first[account + 1]))
                .indices()) {
            sums[Evidence.classOf(census.region()[other], classes)] +=
                    (int) (1000 / Math.log(1 + Math.E * degree[other]));
        }
        float[] weights = new float[classes];
        for (int label = 0; label < classes; label++) {
            weights[label] = sums[label] / 1000f;
        }
        return weights;
    }
}
