package hinterland.classifiers;

import java.util.Arrays;

/** A {@link LinearSvm}'s objective as it stands, for rows with few features. */
final class PrimalProblem {
    private static final double TOLERANCE = 3e-3;

    /** A column for each feature and one of ones for the bias, so that every loop is long and runs along arrays. */
    private final float[][] columns;

    private final double cost;

    PrimalProblem(SparseVector[] rows, int features, double cost) {
        this.cost = cost;
        columns = new float[features + 1][rows.length];
        for (int row = 0; row < rows.length; row++) {
            for (int k = 0; k < rows[row].size(); k++) {
                columns[rows[row].indices()[k]][row] = rows[row].values()[k];
            }
        }
        Arrays.fill(columns[features], 1);
    }

    /** @param signs by row, 1 or −1 */
    Weights.Hyperplane solve(float[] signs) {
        int features = columns.length - 1;
        float[] errors = new float[signs.length];
        float[] solution = Lbfgs.minimize(
                (weights, gradient) -> objective(weights, errors(weights, signs, errors), gradient),
                columns.length,
                TOLERANCE);
        return new Weights.Hyperplane(SparseVector.of(Arrays.copyOf(solution, features)), solution[features]);
    }

    /** By row: its score less its sign, or 0 if it lies beyond the margin. */
    private float[] errors(float[] weights, float[] signs, float[] into) {
        Arrays.fill(into, 0);
        for (int k = 0; k < columns.length; k++) {
            add(columns[k], weights[k], into);
        }
        for (int row = 0; row < into.length; row++) {
            into[row] = signs[row] * Math.min(0, signs[row] * into[row] - 1);
        }
        return into;
    }

    private double objective(float[] weights, float[] errors, double[] gradient) {
        double sum = cost * dot(errors, errors);
        for (int k = 0; k < weights.length; k++) {
            sum += weights[k] * weights[k] / 2;
            gradient[k] = weights[k] + 2 * cost * dot(columns[k], errors);
        }
        return sum;
    }

    private static void add(float[] column, float weight, float[] scores) {
        for (int row = 0; row < scores.length; row++) {
            scores[row] += weight * column[row];
        }
    }

    private static double dot(float[] a, float[] b) {
        double sum = 0;
        for (int row = 0; row < a.length; row++) {
            sum += a[row] * b[row];
        }
        return sum;
    }
}
