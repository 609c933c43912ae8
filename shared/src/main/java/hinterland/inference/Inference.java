package hinterland.inference;

import static java.util.Comparator.comparingLong;

import hinterland.base.BinaryReader;
import hinterland.base.BinaryWriter;
import hinterland.base.Hash;
import hinterland.census.Census;
import hinterland.classifiers.LinearSvm;
import hinterland.classifiers.LocationCorpus;
import hinterland.classifiers.SparseVector;
import hinterland.classifiers.Weights;
import hinterland.places.Gazetteer;
import hinterland.shards.Shards;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * A model of where users live, in two steps. Linear machines score each class by the user's tokens. A conditional logit
 * then weighs those scores with the similarity features, place names and the regions of the user's contacts.
 */
public final class Inference {
    private static final int FOLDS = 5;
    private static final double COST = 0.5;

    /** The model, if it passed its gate. */
    public record Outcome(Gate gate, Optional<Inference> model) {}

    private record User(int account, Dossier dossier) {}

    private final Lexicon lexicon;
    private final Weights machines;
    private final float[] priors;
    private final ConditionalLogit logit;
    private final double threshold;

    private Inference(Lexicon lexicon, Weights machines, float[] priors, ConditionalLogit logit, double threshold) {
        this.lexicon = lexicon;
        this.machines = machines;
        this.priors = priors;
        this.logit = logit;
        this.threshold = threshold;
    }

    /** Trains on a seeded sample of the placed users, each of whom is also tested by models that never saw them. */
    public static Outcome train(Shards shards, Census census, LocationCorpus corpus, Gazetteer gazetteer, long seed) {
        BitSet drawn = census.draw(account -> census.region()[account] != Census.NOWHERE, seed);
        int known = (int)
                drawn.stream().filter(account -> census.region()[account] >= 0).count();
        if (known < Gate.FEWEST_ACCEPTED) {
            return new Outcome(Gate.shut(known), Optional.empty());
        }
        List<User> users = Collections.synchronizedList(new ArrayList<>());
        census.gather(
                shards,
                drawn::get,
                Dossier.ROLES,
                new Dossier.Reader(census, corpus::lookUp, gazetteer)::read,
                Dossier::absorb,
                (dossier, account) -> users.add(new User(account, dossier)));
        users.sort(comparingLong(user -> Hash.of(census.lot()[user.account()], seed)));
        int classes = corpus.regions() + 1;
        int[] labels = users.stream()
                .mapToInt(user -> Evidence.classOf(census.region()[user.account()], classes))
                .toArray();
        float[] priors = priors(labels, classes);

        Lexicon lexicon = Lexicon.of(users.stream().map(User::dossier).toList());
        List<SparseVector> vectors = users.parallelStream()
                .map(user -> lexicon.vector(user.dossier()))
                .toList();
        var svm = new LinearSvm(vectors, labels, lexicon.size(), COST);
        List<Weights> machines = IntStream.range(0, FOLDS)
                .parallel()
                .mapToObj(held -> svm.oneVersusAll(classes, row -> row % FOLDS != held))
                .toList();
        var evidence = new Evidence(census, corpus);
        List<float[]> signs = IntStream.range(0, labels.length)
                .parallel()
                .mapToObj(row -> evidence.signs(
                        users.get(row).account(),
                        users.get(row).dossier(),
                        machines.get(row % FOLDS).scores(vectors.get(row)),
                        priors))
                .toList();

        // The logit has few weights, so half of the users are enough to fit it for the other half.
        List<ConditionalLogit> halves = IntStream.range(0, 2)
                .parallel()
                .mapToObj(held -> {
                    int[] rows = IntStream.range(0, labels.length)
                            .filter(row -> row % 2 != held)
                            .toArray();
                    return ConditionalLogit.fit(
                            Arrays.stream(rows).mapToObj(signs::get).toList(),
                            Arrays.stream(rows).map(row -> labels[row]).toArray(),
                            classes);
                })
                .toList();
        List<Gate.Trial> trials = IntStream.range(0, labels.length)
                .mapToObj(row -> new Gate.Trial(
                        Guess.of(halves.get(row % 2).probabilities(signs.get(row)), priors),
                        census.region()[users.get(row).account()]))
                .toList();
        Gate gate = Gate.of(trials, corpus.regions());
        return new Outcome(
                gate,
                Optional.ofNullable(gate.threshold())
                        .map(threshold -> new Inference(
                                lexicon,
                                Weights.mean(machines),
                                priors,
                                halves.get(0).averagedWith(halves.get(1)),
                                threshold)));
    }

    /** Every account's region, with those inferred that pass the threshold. */
    public Placements place(Shards shards, Census census, LocationCorpus corpus, Gazetteer gazetteer) {
        Placements placements = Placements.known(census);
        var evidence = new Evidence(census, corpus);
        census.gather(
                shards,
                account -> census.region()[account] == Census.NOWHERE,
                Dossier.ROLES,
                new Dossier.Reader(census, corpus::lookUpTelling, gazetteer)::read,
                Dossier::absorb,
                (dossier, account) -> {
                    float[] signs = evidence.signs(account, dossier, machines.scores(lexicon.vector(dossier)), priors);
                    Guess guess = Guess.of(logit.probabilities(signs), priors);
                    if (guess.passes(threshold)) {
                        placements.region()[account] = guess.region();
                        placements.confidence()[account] = (float) guess.confidence();
                    }
                });
        return placements;
    }

    private static float[] priors(int[] labels, int classes) {
        float[] priors = new float[classes];
        Arrays.stream(labels).forEach(label -> priors[label]++);
        for (int label = 0; label < classes; label++) {
            priors[label] = (priors[label] + 0.1f) / (labels.length + 0.1f * classes);
        }
        return priors;
    }

    public void pack(BinaryWriter out) {
        lexicon.pack(out);
        machines.pack(out);
        out.reals(priors).reals(logit.weights()).number(Double.doubleToLongBits(threshold));
    }

    public static Inference unpack(BinaryReader in) {
        return new Inference(
                Lexicon.unpack(in),
                Weights.unpack(in),
                in.reals(),
                new ConditionalLogit(in.reals()),
                Double.longBitsToDouble(in.number()));
    }
}
