package hinterland.local.cli;

import com.fasterxml.jackson.databind.JsonNode;
import hinterland.base.Message;
import hinterland.base.columnar.SqlSession;
import hinterland.events.EventName;
import hinterland.events.settings.SettingChange;
import hinterland.events.uploads.EventFile;
import hinterland.geography.places.Gazetteer;
import hinterland.local.site.EventUpdate;
import hinterland.local.site.Site;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "run", description = "Add files or folders to an event, build it and print a summary.")
final class RunCommand extends SiteCommand {
    @Parameters(
            paramLabel = "PATH",
            description = "Dumps, or folders of them. With none, the event is only built again.")
    List<Path> paths = List.of();

    @Option(
            names = "--event",
            required = true,
            paramLabel = "NAME",
            description = "The event, which is created if it is new.")
    String event;

    @Option(names = "--country", paramLabel = "CC", description = "The country's two-letter code. It is needed once.")
    @Nullable
    String country;

    @Option(
            names = "--regions",
            paramLabel = "FILE",
            description = "Your own regions and aliases: a CSV of code,name,population,members,aliases.")
    @Nullable
    Path regions;

    @Option(
            names = "--accounts",
            paramLabel = "FILE",
            description = "Where accounts are from: a CSV of handle, and region or location.")
    @Nullable
    Path accounts;

    @Option(
            names = "--settings",
            paramLabel = "FILE",
            description = "An event.json, which replaces the event's settings.")
    @Nullable
    Path settings;

    @Option(
            names = "--set",
            paramLabel = "KEY=VALUE",
            description =
                    "Change one setting and keep the others. An empty value restores its default. It may be repeated.")
    List<String> changes = List.of();

    @Option(
            names = "--queries",
            paramLabel = "FILE",
            description = "What people searched for: a table of query and date.")
    @Nullable
    Path queries;

    @Option(names = "--replace", description = "Replace an upload of the same name instead of keeping both.")
    boolean replace;

    @Option(names = "--json", description = "Print the report as JSON.")
    boolean json;

    @Override
    int run(Site site) throws IOException {
        if (!EventName.valid(event)) {
            throw misuse("--event " + EventName.RULE);
        }
        if (!site.stores().coordinator().admits(event)) {
            throw misuse("--event " + EventName.NEW_RULE);
        }
        Gazetteer.preload();
        CompletableFuture<Void> loading = SqlSession.preload();
        List<Message> refusals;
        try (var update = new EventUpdate(site, event)) {
            refusals = run(update);
        } finally {
            loading.join();
        }

        refusals.forEach(refusal -> progress().say("hinterland: " + refusal));
        site.requireBuilt(event);
        JsonNode report = catalog(site).report(event);
        if (json) {
            print(report);
        } else {
            new ReportText(report, out()).summary();
            out().println("\nNext: hinterland timeline " + event + ", hinterland report " + event
                    + " or hinterland serve");
        }
        return refusals.isEmpty() ? 0 : 1;
    }

    private List<Message> run(EventUpdate update) throws IOException {
        changes.stream().map(SettingChange::parse).forEach(update::set);
        for (Path path : paths) {
            update.add(path);
        }
        update.skipped().forEach(file -> progress().say(file.text()));
        Optional.ofNullable(country).ifPresent(update::in);
        Optional.ofNullable(regions).ifPresent(file -> update.with(EventFile.REGIONS, file));
        Optional.ofNullable(accounts).ifPresent(file -> update.with(EventFile.ACCOUNTS, file));
        Optional.ofNullable(queries).ifPresent(file -> update.with(EventFile.QUERIES, file));
        Optional.ofNullable(settings).ifPresent(file -> update.with(EventFile.SETTINGS, file));
        return (replace ? update.replacing() : update).run(progress());
    }
}
