package hinterland.classifiers;

import static org.assertj.core.api.Assertions.assertThat;

import de.bwaldvogel.liblinear.Feature;
import de.bwaldvogel.liblinear.FeatureNode;
import de.bwaldvogel.liblinear.Linear;
import de.bwaldvogel.liblinear.Model;
import de.bwaldvogel.liblinear.Parameter;
import de.bwaldvogel.liblinear.Problem;
import de.bwaldvogel.liblinear.SolverType;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LinearSvmTest {
    private static final int CLASSES = 4;

    @ParameterizedTest
    @CsvSource({"8, 1", "60, 1", "300, 1", "3000, 0.5"})
    void everyMachineComesWithinThreePercentOfLiblinearsOptimum(int features, double cost) {
        LinearSvm svm = problem(features, cost);
        Weights ours = svm.oneVersusAll(CLASSES, row -> true);

        for (int label = 0; label < CLASSES; label++) {
            int own = label;
            double[] weights = IntStream.rangeClosed(0, features)
                    .mapToDouble(k -> k == features
                            ? ours.biases()[own]
                            : ours.byFeature().get(k).at(own))
                    .toArray();
            assertThat(objective(svm, label, weights) / objective(svm, label, optimum(svm, label)))
                    .isBetween(0.9999, 1.03);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {8, 3000})
    void aClassWithNoRowsNeverWinsAndOneWithAllOfThemAlwaysDoes(int features) {
        LinearSvm svm = problem(features, 1);
        Weights machines = svm.oneVersusAll(2, row -> svm.labels()[row] == 0);

        assertThat(svm.inputs()).map(machines::scores).allMatch(scores -> scores[0] > 0 && scores[1] < 0);
    }

    /** Classes of unequal size that overlap, with some empty rows. */
    private static LinearSvm problem(int features, double cost) {
        var random = new Random(features);
        int[] labels = random.doubles(1500)
                .mapToInt(draw -> (int) (CLASSES * draw * draw))
                .toArray();
        List<SparseVector> inputs = Arrays.stream(labels)
                .mapToObj(label -> SparseVector.counting(random.ints(random.nextInt(12), 0, features)
                                .map(k -> random.nextInt(4) == 0 ? k - k % CLASSES + label : k)
                                .toArray())
                        .unit())
                .toList();
        return new LinearSvm(inputs, labels, features, cost);
    }

    private static double objective(LinearSvm svm, int label, double[] weights) {
        ToDoubleFunction<SparseVector> score = input -> weights[svm.features()]
                + IntStream.range(0, input.size())
                        .mapToDouble(k -> input.values()[k] * weights[input.indices()[k]])
                        .sum();
        double loss = IntStream.range(0, svm.labels().length)
                .mapToDouble(row -> (svm.labels()[row] == label ? 1 : -1)
                        * score.applyAsDouble(svm.inputs().get(row)))
                .map(margin -> Math.pow(Math.max(0, 1 - margin), 2))
                .sum();
        return Arrays.stream(weights).map(w -> w * w / 2).sum() + svm.cost() * loss;
    }

    /** Liblinear counts features from one, and takes the bias as a last feature. */
    private static double[] optimum(LinearSvm svm, int label) {
        var problem = new Problem();
        problem.l = svm.labels().length;
        problem.n = svm.features() + 1;
        problem.bias = 1;
        problem.y = Arrays.stream(svm.labels())
                .mapToDouble(own -> own == label ? 1 : -1)
                .toArray();
        problem.x = svm.inputs().stream()
                .map(input -> IntStream.rangeClosed(0, input.size())
                        .mapToObj(k -> k == input.size()
                                ? new FeatureNode(problem.n, 1)
                                : new FeatureNode(input.indices()[k] + 1, input.values()[k]))
                        .toArray(Feature[]::new))
                .toArray(Feature[][]::new);
        Linear.disableDebugOutput();
        Model model = Linear.train(problem, new Parameter(SolverType.L2R_L2LOSS_SVC, svm.cost(), 1e-6));
        return Arrays.stream(model.getFeatureWeights())
                .map(weight -> model.getLabels()[0] * weight)
                .toArray();
    }
}
