package hinterland.classifiers;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * Linear support vector machines with squared hinge loss. Each minimises ½(‖w‖² + b²) + cost · Σ max(0, 1 − y(w·x +
 * b))². The tests hold them to LIBLINEAR's, whose Java port keeps an object for each value and is several times slower.
 *
 * @param inputs each of length one, or zero
 */
public record LinearSvm(List<SparseVector> inputs, int[] labels, int features, double cost) {
    /** Up to here the primal problem is the quicker to solve. */
    private static final int FEW_FEATURES = 200;

    /** One function for each class, trained against all the others, on the rows that {@code training} accepts. */
    public Weights oneVersusAll(int classes, IntPredicate training) {
        int[] used = IntStream.range(0, labels.length).filter(training).toArray();
        return Weights.of(separate(used, IntStream.range(0, classes)), features);
    }

    /** The function that is positive for the label's rows among those used. */
    Weights.Hyperplane separate(int[] used, int label) {
        return separate(used, IntStream.of(label)).get(0);
    }

    private List<Weights.Hyperplane> separate(int[] used, IntStream positives) {
        SparseVector[] rows = Arrays.stream(used).mapToObj(inputs::get).toArray(SparseVector[]::new);
        List<float[]> signs = positives.mapToObj(label -> signs(used, label)).toList();
        return features <= FEW_FEATURES
                ? signs.parallelStream()
                        .map(new PrimalProblem(rows, features, cost)::solve)
                        .toList()
                : DualDescent.solve(rows, signs, features, cost);
    }

    private float[] signs(int[] used, int positive) {
        float[] signs = new float[used.length];
        for (int row = 0; row < used.length; row++) {
            signs[row] = labels[used[row]] == positive ? 1 : -1;
        }
        return signs;
    }
}
