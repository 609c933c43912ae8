package hinterland.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import hinterland.api.Api;
import hinterland.site.Site;
import hinterland.timelines.Query;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "timeline",
        description = "Print a timeline of an event.",
        modelTransformer = TimelineOptions.class,
        sortOptions = false)
final class TimelineCommand extends SiteCommand {
    @Parameters(paramLabel = "EVENT", description = "The event's name.")
    String event;

    @Option(names = "--json", description = "Print the document that the API serves.")
    boolean json;

    @Override
    int run(Site site) {
        return TimelineOptions.answer(spec, site, (catalog, query) -> {
            if (query.format() != Query.Output.JSON) {
                out().print(new String(new Api(catalog).timeline(event, query).body(), UTF_8));
            } else if (json || spec.findOption("--format").getValue() != null) {
                print(catalog.timeline(event, query));
            } else {
                TimelineText.print(catalog.timeline(event, query), out());
            }
        });
    }
}
