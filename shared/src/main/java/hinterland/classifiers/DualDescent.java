package hinterland.classifiers;

import it.unimi.dsi.fastutil.ints.IntArrays;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * One {@link LinearSvm} in training on sparse rows, by Algorithm 1 of Hsieh, Chang, Lin, Keerthi and Sundararajan, "A
 * dual coordinate descent method for large-scale linear SVM", ICML 2008.
 */
final class DualDescent {
    /** The widest spread of projected gradients at which descent stops. */
    private static final double TOLERANCE = 0.5;

    private static final int MOST_SWEEPS = 300;

    private final float[] signs;

    /** What the loss adds to the diagonal of the dual's matrix. */
    private final float ridge;

    private final float[] alpha;
    private final float[] weights;
    private float bias;

    // The extremes of the projected gradients in this sweep.
    private float highest;
    private float lowest;

    private DualDescent(float[] signs, int features, double cost) {
        this.signs = signs;
        ridge = (float) (1 / (2 * cost));
        alpha = new float[signs.length];
        weights = new float[features];
    }

    /**
     * Trains a machine for each array of signs. They take each row together, since fetching it costs more than a step.
     *
     * @param signs by row, 1 or −1
     */
    static List<Weights.Hyperplane> solve(SparseVector[] rows, List<float[]> signs, int features, double cost) {
        List<DualDescent> machines =
                signs.stream().map(own -> new DualDescent(own, features, cost)).toList();
        List<DualDescent> unsettled = new ArrayList<>(machines);
        int[] order = IntStream.range(0, rows.length).toArray();
        var random = new Random(1);
        for (int sweep = 0; sweep < MOST_SWEEPS && !unsettled.isEmpty(); sweep++) {
            for (int row : IntArrays.shuffle(order, random)) {
                for (DualDescent machine : unsettled) {
                    machine.step(row, rows[row]);
                }
            }
            unsettled.removeIf(machine -> machine.endSweep() <= TOLERANCE);
        }
        return machines.stream()
                .map(machine -> new Weights.Hyperplane(SparseVector.of(machine.weights), machine.bias))
                .toList();
    }

    private void step(int row, SparseVector input) {
        float gradient = signs[row] * (input.dot(weights) + bias) - 1 + ridge * alpha[row];
        if (alpha[row] > 0 || gradient < 0) {
            highest = Math.max(highest, gradient);
            lowest = Math.min(lowest, gradient);
            float curvature = (input.size() > 0 ? 1 : 0) + 1 + ridge; // the row's squared length, and the bias's
            float change = Math.max(-gradient / curvature, -alpha[row]);
            alpha[row] += change;
            input.addTo(weights, signs[row] * change);
            bias += signs[row] * change;
        }
    }

    /** Returns the spread of the sweep's projected gradients. */
    private float endSweep() {
        float spread = highest - lowest;
        highest = 0;
        lowest = 0;
        return spread;
    }
}
