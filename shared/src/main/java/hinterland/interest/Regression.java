package hinterland.interest;

import static java.util.Objects.requireNonNullElse;

import hinterland.judgments.Agreement;
import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import smile.classification.SparseLogisticRegression;
import smile.data.SparseDataset;
import smile.math.MathEx;
import smile.util.SparseArray;

/** Smile's logistic regression on fixed rows, with its cross-validation and the choice of a threshold. */
record Regression(List<SparseArray> rows, int columns, boolean[] truth, int[] fold, double penalty) {
    static final int FOLDS = 10;

    private static final double TOLERANCE = 1e-4;
    private static final int MOST_ITERATIONS = 200;

    /** How the held-out predictions agree with the labels, and the threshold at which they agree best. */
    record Validation(double kappa, double threshold) {}

    /** A weight for each column, and then the bias. */
    double[] fit(IntPredicate training) {
        int[] used = IntStream.range(0, truth.length).filter(training).toArray();
        return SparseLogisticRegression.binomial(
                        SparseDataset.of(Arrays.stream(used).mapToObj(rows::get).toList(), columns),
                        Arrays.stream(used).map(row -> truth[row] ? 1 : 0).toArray(),
                        penalty,
                        TOLERANCE,
                        MOST_ITERATIONS)
                .coefficients();
    }

    /**
     * Each fold is judged at the threshold that suits the other folds' held-out predictions, so never at its own best.
     */
    Validation validate() {
        double[] predicted = new double[truth.length];
        for (int held = 0; held < FOLDS; held++) {
            int tested = held;
            double[] weights = fit(row -> fold[row] != tested);
            IntStream.range(0, truth.length)
                    .filter(row -> fold[row] == tested)
                    .forEach(row -> predicted[row] = probability(weights, rows.get(row)));
        }
        double[] thresholds = IntStream.range(0, FOLDS)
                .mapToDouble(held -> threshold(predicted, row -> fold[row] != held))
                .toArray();
        List<List<Boolean>> pairs = IntStream.range(0, truth.length)
                .mapToObj(row -> List.of(truth[row], predicted[row] >= thresholds[fold[row]]))
                .toList();
        return new Validation(requireNonNullElse(Agreement.fleissKappa(pairs), 0.0), threshold(predicted, row -> true));
    }

    private double probability(double[] weights, SparseArray row) {
        double logOdds = weights[columns];
        for (SparseArray.Entry entry : row) {
            logOdds += weights[entry.i] * entry.x;
        }
        return MathEx.sigmoid(logOdds);
    }

    /** The cut with the highest Fleiss' kappa, which for two raters and two labels is 1 − errors / (2n·p·(1 − p)). */
    private double threshold(double[] predicted, IntPredicate eligible) {
        int[] order = IntStream.range(0, truth.length).filter(eligible).toArray();
        IntArrays.stableSort(order, (a, b) -> Double.compare(predicted[b], predicted[a]));
        long positives = Arrays.stream(order).filter(row -> truth[row]).count();
        long errors = positives;
        double best = Double.NEGATIVE_INFINITY;
        double threshold = 0.5;
        for (int called = 1; called < order.length; called++) {
            errors += truth[order[called - 1]] ? -1 : 1;
            double share = (positives + called) / (2.0 * order.length);
            double kappa = 1 - errors / (2 * order.length * share * (1 - share));
            if (kappa > best && predicted[order[called]] < predicted[order[called - 1]]) {
                best = kappa;
                threshold = (predicted[order[called]] + predicted[order[called - 1]]) / 2;
            }
        }
        return threshold;
    }
}
