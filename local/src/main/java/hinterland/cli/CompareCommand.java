package hinterland.cli;

import static hinterland.cli.TextTable.decimal;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import hinterland.site.Site;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "compare", description = "Print several events' findings side by side.")
final class CompareCommand extends SiteCommand {
    private static final List<String> KEPT_IN_JSON =
            List.of("event", "country", "build", "version", "seed", "input", "summary", "centralization");

    @Parameters(paramLabel = "EVENT", arity = "2..*", description = "The events' names.")
    List<String> events;

    @Option(names = "--json", description = "Print those parts of the reports as JSON.")
    boolean json;

    @Override
    int run(Site site) {
        events.forEach(event -> site.stores().coordinator().buildItems(event));
        List<ObjectNode> reports = events.stream().map(catalog(site)::report).toList();
        if (json) {
            print(Map.of(
                    "events",
                    reports.stream().map(report -> report.retain(KEPT_IN_JSON)).toList()));
            return 0;
        }
        List<FindingsText> columns =
                reports.stream().map(report -> new FindingsText(report, out())).toList();
        var table =
                new TextTable(Stream.concat(Stream.of(""), events.stream().map(event -> ">" + TextTable.text(event)))
                        .toArray(String[]::new));
        rows().forEach(row -> table.row(
                Stream.concat(Stream.of(row.heading()), columns.stream().map(row.cell()))
                        .toArray()));
        table.print(out());
        for (JsonNode report : reports) {
            out().println();
            TextTable.say(out(), report.path("event").asText() + ": " + FindingsText.lead(report));
        }
        return 0;
    }

    private record Measure(String heading, Function<FindingsText, Object> cell) {}

    private static List<Measure> rows() {
        return List.of(
                new Measure("country", event -> event.report().path("country")),
                new Measure("tweets", event -> event.report().at("/input/tweets")),
                new Measure("known accounts", event -> event.at("/voice/knownAccounts")),
                new Measure("hub", event -> event.name(event.at("/hub"))),
                new Measure("scene", event -> event.name(event.at("/scene"))),
                new Measure("verdict", FindingsText::verdict),
                new Measure("p", event -> FindingsText.p(event.at("/p"))),
                new Measure("interactions between regions", event -> event.at("/crossRegion")),
                new Measure("hub's share of them", event -> event.shareOfCrossing("/hubShare")),
                new Measure("shuffled share", event -> event.shareOfCrossing("/shuffledShare")),
                new Measure("ratio", event -> decimal(event.at("/ratio"))),
                new Measure("95% interval", event -> FindingsText.interval(event.at("/interval"))),
                new Measure("share, all unplaced in hub", event -> event.shareOfCrossing("/sensitivity/allInHub")),
                new Measure("share, none in hub", event -> event.shareOfCrossing("/sensitivity/noneInHub")),
                new Measure("voice ratio", event -> decimal(event.at("/voice/ratio"))));
    }
}
