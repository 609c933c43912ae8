package hinterland.local.cli;

import hinterland.local.site.Removal;
import hinterland.local.site.Site;
import hinterland.local.site.Terminal;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "remove",
        description = "Remove one upload from an event, or the whole event. Your own files are not touched.")
final class RemoveCommand extends EventCommand {
    @Parameters(
            index = "1",
            arity = "0..1",
            paramLabel = "FILE",
            description = "An upload's name, as the report lists it.")
    @Nullable
    String file;

    @Override
    int run(Site site) {
        var removal = new Removal(site, event);
        if (file == null) {
            removal.ofEvent();
        } else {
            removal.ofUpload(file);
        }
        out().println(Terminal.safe(
                file == null ? "Removed " + event + "." : "Removed " + file + " from " + event + "."));
        return 0;
    }
}
