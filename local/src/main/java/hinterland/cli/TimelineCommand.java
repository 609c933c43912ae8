package hinterland.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import hinterland.api.Api;
import hinterland.site.Site;
import hinterland.timelines.BadParameter;
import hinterland.timelines.Query;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;

/** Its options are the API's parameters, and reach the same parser as texts. */
@Command(
        name = "timeline",
        description = "Print a timeline of an event.",
        modelTransformer = TimelineCommand.Options.class,
        sortOptions = false)
final class TimelineCommand extends SiteCommand {
    @Parameters(paramLabel = "EVENT", description = "The event's name.")
    String event;

    @Option(names = "--json", description = "Print the document that the API serves.")
    boolean json;

    static final class Options implements CommandLine.IModelTransformer {
        @Override
        public CommandSpec transform(CommandSpec spec) {
            add(spec, "size", "N", "From 1 to 200 tweets; 50 by default.");
            add(spec, "method", "METHOD", "balanced (default), proportional, sidelines, diverse or popular.");
            add(spec, "turns", "N", "How long sidelines keeps a region out.");
            add(spec, "rank", "BY", "story (the default of balanced and proportional), retweets or interest.");
            add(spec, "geography", "BY", "author (default) or content.");
            add(spec, "from", "TIME", "The window's start, as in 2012-10-28T21:00:00Z.");
            add(spec, "to", "TIME", "The window's end.");
            add(spec, "region", "CODE", "Only this region; repeatable.");
            add(spec, "exclude", "ID|HANDLE", "Leave out a tweet or an author; repeatable.");
            add(spec, "story", "ID", "Only this story, by its number in the report.");
            add(spec, "unplaced", "BOOLEAN", "false leaves out tweets with no region.");
            add(spec, "inferred", "BOOLEAN", "false leaves out authors whose region is inferred.");
            add(spec, "repeats", "BOOLEAN", "true lets authors, texts and links repeat.");
            add(spec, "spread", "HOW", "time deals the slots over ten periods.");
            add(spec, "order", "BY", "picked (default) or time.");
            add(spec, "seed", "N", "The draw of the method diverse.");
            add(spec, "format", "FORMAT", "json, atom or csv, as the API serves them.");
            return spec;
        }

        private static void add(CommandSpec spec, String name, String label, String description) {
            spec.addOption(CommandLine.Model.OptionSpec.builder("--" + name)
                    .paramLabel(label)
                    .description(description)
                    .type(List.class)
                    .auxiliaryTypes(String.class)
                    .arity(label.equals("BOOLEAN") ? "0..1" : "1")
                    .fallbackValue("true")
                    .build());
        }
    }

    @Override
    int run(Site site) {
        Map<String, List<String>> parameters = new HashMap<>();
        for (String name : Query.PARAMETERS) {
            List<String> values = spec.findOption("--" + name).getValue();
            if (values != null) {
                parameters.put(name, values);
            }
        }
        try {
            Query query = Query.parse(parameters);
            if (query.format() != Query.Output.JSON) {
                out().print(new String(
                        new Api(catalog(site)).timeline(event, query).body(), UTF_8));
            } else if (json || parameters.containsKey("format")) {
                print(catalog(site).timeline(event, query));
            } else {
                TimelineText.print(catalog(site).timeline(event, query), out());
            }
            return 0;
        } catch (BadParameter e) {
            throw new ParameterException(spec.commandLine(), "--" + e.getMessage(), e);
        }
    }
}
