package hinterland.local.cli;

import hinterland.build.Build;
import hinterland.interest.judgments.LabellingBatch;
import hinterland.local.exports.LabellingSample;
import hinterland.local.site.Site;
import java.util.List;
import java.util.function.UnaryOperator;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "sample", description = "Write a CSV batch of an event's tweets for Mechanical Turk or Label Studio.")
final class SampleCommand extends EventCommand {
    @Option(names = "--size", required = true, paramLabel = "N", description = "How many tweets.")
    int size;

    @Option(
            names = "--filter",
            paramLabel = "none|d2|d3",
            description = "The filter of one of the paper's datasets. It advises none, the default.")
    LabellingSample.Dataset filter = LabellingSample.Dataset.NONE;

    @Option(names = "--seed", paramLabel = "N", description = "Another seed draws another batch.")
    long seed;

    @Option(names = "--plain", description = "Write the text as it is, for a spreadsheet, and not as HTML.")
    boolean plain;

    @Override
    int run(Site site) {
        if (size < 1) {
            throw misuse("--size must be 1 or more, not " + size + ".");
        }
        List<LabellingBatch.BatchTweet> tweets =
                LabellingSample.draw(Build.live(site.stores(), event), size, filter, seed);
        LabellingBatch.write(tweets, plain ? UnaryOperator.identity() : LabellingBatch::html, out());
        if (tweets.size() < size) {
            progress().say("The event has only " + tweets.size() + " such tweets.");
        }
        return 0;
    }
}
