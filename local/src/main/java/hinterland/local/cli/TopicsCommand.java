package hinterland.local.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import hinterland.local.site.Site;
import hinterland.local.site.Terminal;
import hinterland.serving.api.Api;
import hinterland.serving.api.Catalog;
import hinterland.serving.search.Search;
import hinterland.serving.topics.TopicQuery;
import hinterland.serving.topics.Topics;
import hinterland.timelines.BadParameter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;

@Command(
        name = "topics",
        description = "Show how much each region mentions some topics, or suggest some.",
        sortOptions = false)
final class TopicsCommand extends EventCommand {
    @Parameters(
            index = "1..*",
            paramLabel = "QUERY",
            description =
                    "Up to six searches of the text, such as 'rain OR snow -forecast'. With none, the suggestions.")
    List<String> queries = List.of();

    @Option(
            names = "--group",
            paramLabel = "NAME:CODE,CODE",
            description =
                    "Show these regions as one; repeatable. Or `usual`, for the groups that the country's readers know.")
    List<String> groups = new ArrayList<>();

    @Option(names = "--format", paramLabel = "FORMAT", description = "json, csv or html, as the API serves them.")
    @Nullable
    String format;

    @Option(names = "--json", description = "Print the document that the API serves.")
    boolean json;

    @Override
    int run(Site site) {
        try (var search = new Search(site.stores())) {
            TopicQuery query = TopicQuery.parse(Map.of(
                    "q",
                    queries,
                    "group",
                    groups,
                    "format",
                    Stream.ofNullable(format).toList()));
            Topics answer = new Catalog(site.stores().coordinator(), search).topics(event, query);
            if (query.format() != TopicQuery.TopicFormat.JSON) {
                String body = new String(Api.formatted(answer, query).body(), UTF_8);
                out().print(query.format() == TopicQuery.TopicFormat.CSV ? body : Terminal.escaped(body, "&#x%x;"));
            } else if (json || format != null) {
                print(answer);
            } else {
                new TopicsText(answer, out()).print();
            }
            return 0;
        } catch (BadParameter e) {
            throw new ParameterException(
                    spec.commandLine(),
                    e.coded().text().replaceFirst("^q ", "QUERY ").replaceFirst("^(?=group|format)", "--"),
                    e);
        }
    }
}
