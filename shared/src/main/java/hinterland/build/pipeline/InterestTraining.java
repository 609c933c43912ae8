package hinterland.build.pipeline;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import hinterland.base.BadInput;
import hinterland.base.Json;
import hinterland.base.sheets.Sheet;
import hinterland.base.store.Missing;
import hinterland.base.store.ObjectStore;
import hinterland.build.Stores;
import hinterland.events.EventName;
import hinterland.events.uploads.Uploads;
import hinterland.interest.TrainingSet;
import hinterland.interest.judgments.Judgments;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Turns the files under {@code labels/MODEL/} into an agreement report and a model, and rebuilds the events that use
 * it.
 */
public final class InterestTraining {
    private static final String ROOT = "labels/";
    private static final String OPTIONS = "model.json";

    /** For reading all of a model's files. Lambda's limit then leaves three minutes in which to fit it. */
    private static final Duration ALLOWANCE = Duration.ofMinutes(12);

    private static final String TOO_SLOW = "A model's files must be read within " + ALLOWANCE.toMinutes()
            + " minutes, and these take longer. Upload smaller dumps, which need hold only the labelled tweets.";

    private InterestTraining() {}

    /** Looks at a key of the users' bucket that may have been created, replaced or deleted. */
    public static Outcome run(Stores stores, String key) {
        return run(stores, key, Deadline::processorTime);
    }

    static Outcome run(Stores stores, String key, Supplier<Duration> processorTime) {
        String[] parts = key.split("/", 3);
        if (!key.startsWith(ROOT) || parts.length < 3 || !EventName.valid(parts[1])) {
            return Outcome.of(Outcome.Result.SKIPPED);
        }
        String name = parts[1];
        var models = new InterestModels(stores);
        while (true) {
            List<ObjectStore.Entry> files = files(stores, name);
            Optional<Outcome> outcome = attempt(
                    stores,
                    name,
                    files,
                    new Deadline(name, ALLOWANCE, stores.coordinator().clock(), processorTime));
            // A run that began later may have ended sooner. If the files have changed, what was just written is stale.
            if (outcome.isPresent() && files.equals(files(stores, name))) {
                models.eventsUsing(name).forEach(stores.queues()::build);
                return outcome.get();
            }
        }
    }

    private static List<ObjectStore.Entry> files(Stores stores, String name) {
        return stores.uploads().list(ROOT + name + "/").stream()
                .filter(file -> !Uploads.isLitter(fileName(file)))
                .toList();
    }

    private static Optional<Outcome> attempt(
            Stores stores, String name, List<ObjectStore.Entry> files, Deadline deadline) {
        var models = new InterestModels(stores);
        if (files.isEmpty()) {
            models.delete(name);
            return Optional.of(Outcome.of(Outcome.Result.SKIPPED));
        }
        var trainingSet = new TrainingSet(TrainingSet.TrainingOptions.DEFAULT);
        try {
            trainingSet = new TrainingSet(options(stores, files));
            for (ObjectStore.Entry file : files) {
                if (!fileName(file).equals(OPTIONS)) {
                    sort(
                            trainingSet,
                            new TrainingSet.LabelsFile(
                                    fileName(file),
                                    () -> deadline.watch(stores.uploads().open(file), file.size()),
                                    deadline::check));
                }
            }
            TrainingSet.TrainedModel result = trainingSet.learn(name, stores.workspace());
            models.save(result);
            return Optional.of(Outcome.done("tweets", result.model().tweets()));
        } catch (Missing changedUnderUs) {
            return Optional.empty();
        } catch (BadInput e) {
            models.refuse(
                    name, deadline.hasRefused() ? TOO_SLOW : String.valueOf(e.getMessage()), trainingSet.studies());
            return Optional.of(Outcome.of(Outcome.Result.REFUSED));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A file is known by its content: labels if it has them, else a query log if it is one, else a dump. */
    private static void sort(TrainingSet trainingSet, TrainingSet.LabelsFile file) throws IOException {
        try {
            trainingSet.addLabels(file);
        } catch (Judgments.NoLabels notLabels) {
            try {
                trainingSet.addQueries(file);
            } catch (Sheet.Unreadable notQueries) {
                trainingSet.addTweets(file);
            }
        }
    }

    private static TrainingSet.TrainingOptions options(Stores stores, List<ObjectStore.Entry> files)
            throws IOException {
        for (ObjectStore.Entry file : files) {
            if (fileName(file).equals(OPTIONS)) {
                try {
                    return Json.MAPPER
                            .readerFor(TrainingSet.TrainingOptions.class)
                            .with(
                                    DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES,
                                    DeserializationFeature.ACCEPT_SINGLE_VALUE_AS_ARRAY)
                            .readValue(stores.uploads().read(file));
                } catch (JsonProcessingException e) {
                    throw new BadInput(
                            OPTIONS + " must be JSON such as {\"labelColumn\": \"answer\", \"positive\": [\"General\"],"
                                    + " \"aggregate\": \"dawid-skene\"}.",
                            e);
                }
            }
        }
        return TrainingSet.TrainingOptions.DEFAULT;
    }

    private static String fileName(ObjectStore.Entry file) {
        return file.key().split("/", 3)[2];
    }
}
