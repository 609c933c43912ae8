package hinterland.local.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import hinterland.local.site.Site;
import hinterland.local.site.Terminal;
import hinterland.serving.api.Api;
import hinterland.timelines.Query;
import hinterland.timelines.Timeline;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "timeline",
        description = "Print a timeline of an event.",
        modelTransformer = TimelineOptions.class,
        sortOptions = false)
final class TimelineCommand extends EventCommand {
    @Option(names = "--json", description = "Print the document that the API serves.")
    boolean json;

    @Override
    int run(Site site) {
        return TimelineOptions.answer(spec, site, (catalog, query) -> {
            Timeline timeline = catalog.timeline(event, query);
            if (query.format() != Query.Output.JSON) {
                String body =
                        new String(new Api(catalog).formatted(timeline, query).body(), UTF_8);
                out().print(query.format() == Query.Output.CSV ? body : Terminal.escaped(body, "&#x%x;"));
                timeline.notes().forEach(note -> progress().say(note.text()));
            } else if (json || spec.findOption("--format").getValue() != null) {
                print(timeline);
            } else {
                TimelineText.print(timeline, out());
            }
        });
    }
}
