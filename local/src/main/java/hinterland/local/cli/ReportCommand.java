package hinterland.local.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import hinterland.base.BadInput;
import hinterland.local.site.Site;
import hinterland.serving.api.Catalog;
import hinterland.serving.api.SavedPage;
import hinterland.serving.search.Search;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "report",
        description = "Print an event's report: what was read, who was placed, and the verdict on centralization.")
final class ReportCommand extends EventCommand {
    @Option(names = "--json", description = "Print the document that the API serves.")
    boolean json;

    @Option(names = "--html", paramLabel = "FILE", description = "Write the event's page as one self-contained file.")
    @Nullable
    Path html;

    @Option(
            names = "--selection",
            paramLabel = "NAME",
            description = "With --html, open the page on this saved selection.")
    @Nullable
    String selection;

    @Override
    int run(Site site) {
        if (selection != null && html == null) {
            throw misuse("--selection needs --html.");
        }
        if (html != null) {
            try (var search = new Search(site.stores())) {
                save(SavedPage.of(new Catalog(site.stores().coordinator(), search), event, selection), html);
            }
            if (!json) {
                return 0;
            }
        }
        JsonNode report = catalog(site).report(event);
        if (json) {
            print(report);
        } else {
            new ReportText(report, out()).whole();
        }
        return 0;
    }

    private void save(String page, Path file) {
        try {
            Files.write(file, page.getBytes(UTF_8));
        } catch (IOException e) {
            throw new BadInput(file + " could not be written. Name a file in a folder that exists and is yours.", e);
        }
        progress().say("Wrote " + file + ", which opens in any browser with no network.");
    }
}
