package hinterland.local.cli;

import hinterland.base.Json;
import hinterland.build.Build;
import hinterland.build.Task;
import hinterland.build.train.TrainStage;
import hinterland.geography.classifiers.Evaluation;
import hinterland.local.site.Site;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "evaluate",
        description = "Cross-validate the ten location classifiers, and add their table to the report.")
final class EvaluateCommand extends EventCommand {
    @Option(
            names = "--protocol",
            paramLabel = "honest|paper",
            description = "honest (default) keeps test tweets and their authors out of training; paper does not.")
    Evaluation.Protocol protocol = Evaluation.Protocol.HONEST;

    @Option(names = "--json", description = "Print the table as JSON.")
    boolean json;

    @Override
    int run(Site site) {
        Build build = Build.live(site.stores(), event);
        progress().say("Training and testing ten classifiers in ten folds");
        Evaluation table;
        try (var task = new Task(build, 0)) {
            table = TrainStage.evaluate(task, protocol);
        }
        if (json) {
            print(table);
        } else {
            ReportText.evaluation(Json.MAPPER.valueToTree(table), out());
        }
        return 0;
    }
}
