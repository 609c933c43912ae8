package hinterland.local.cli;

import hinterland.interest.TrainingSet;
import hinterland.local.site.EventUpdate;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.function.Uncheck;

/** The files that a command names. */
final class InputFiles {
    private InputFiles() {}

    static TrainingSet.LabelsFile of(Path path) {
        EventUpdate.requireFile(path);
        return new TrainingSet.LabelsFile(
                path.getFileName().toString(), () -> Uncheck.get(() -> Files.newInputStream(path)));
    }
}
