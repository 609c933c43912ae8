package hinterland.cli;

import static java.util.stream.Collectors.joining;

import hinterland.base.BadInput;
import hinterland.events.EventName;
import hinterland.site.Site;
import hinterland.site.Terminal;
import hinterland.store.ObjectStore;
import hinterland.uploads.Companion;
import hinterland.uploads.Setup;
import hinterland.uploads.Uploads;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "remove",
        description = "Remove one upload from an event, or the whole event. Your own files are not touched.")
final class RemoveCommand extends SiteCommand {
    @Parameters(index = "0", paramLabel = "EVENT", description = "The event's name.")
    String event;

    @Parameters(
            index = "1",
            arity = "0..1",
            paramLabel = "FILE",
            description = "An upload's name, as the report lists it.")
    @Nullable
    String file;

    @Override
    int run(Site site) {
        site.lock();
        ObjectStore bucket = site.stores().uploads();
        List<String> keys = bucket.list(Uploads.key(event, "")).stream()
                .map(ObjectStore.Entry::key)
                .toList();
        if (keys.isEmpty() || !EventName.valid(event)) {
            site.stores().coordinator().existing(event);
        }
        if (file != null && !keys.contains(Uploads.key(event, file))) {
            throw new BadInput("The event \"" + event + "\" has no upload called " + file + ". It has "
                    + keys.stream().map(Uploads::name).collect(joining(", ")) + ".");
        }
        Optional<Companion> companion = Optional.ofNullable(file).flatMap(Companion::named);
        if (companion.equals(Optional.of(Companion.ERASED))) {
            throw new BadInput(file + " keeps erased accounts out of the event, so it goes only with the whole event.");
        } else if (companion.equals(Optional.of(Companion.REGIONS))) {
            requireRegionsUnused(bucket);
        }
        (file == null ? keys : List.of(Uploads.key(event, file))).forEach(bucket::delete);
        site.build(event);
        requireBuilt(
                site, event, "The upload is removed, but the event could not be rebuilt and is served as it was.\n");
        out().println(Terminal.safe(
                file == null ? "Removed " + event + "." : "Removed " + file + " from " + event + "."));
        return 0;
    }

    /** The hub and the supplied accounts may name regions that only the regions file defines. */
    private void requireRegionsUnused(ObjectStore bucket) {
        Uploads uploads = Uploads.list(bucket, event);
        try {
            uploads.soundSettings(bucket)
                    .ifPresent(settings ->
                            Setup.of(settings, Optional.empty(), uploads.named(bucket, Companion.ACCOUNTS)));
        } catch (BadInput e) {
            throw new BadInput(
                    "Nothing was removed, because the event needs its regions file. Without it:\n" + e.getMessage(), e);
        }
    }
}
