package hinterland.local.cli;

import hinterland.build.publish.selections.Selections;
import hinterland.local.site.Site;
import hinterland.timelines.Timeline;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "select",
        description = "Save a timeline's tweets under a name, so that they outlive rebuilds.",
        modelTransformer = TimelineOptions.class,
        sortOptions = false)
final class SelectCommand extends EventCommand {
    @Parameters(index = "1", paramLabel = "NAME", description = "The selection's name. One of that name is replaced.")
    String name;

    @Option(names = "--delete", description = "Delete the selection instead.")
    boolean delete;

    @Override
    int run(Site site) {
        site.lock();
        var selections = new Selections(site.stores(), event);
        if (delete) {
            selections.delete(name);
            progress().say("Deleted the selection " + name + ".");
            return 0;
        }
        return TimelineOptions.answer(spec, site, (catalog, query) -> {
            Timeline timeline = catalog.timeline(event, query);
            timeline.notes().forEach(note -> progress().say(note.text()));
            selections.save(
                    name,
                    timeline.tweets().stream()
                            .map(item -> new Selections.ChosenTweet(
                                    item.tweet().id(), item.tweet().text()))
                            .toList());
            progress().say("Saved the selection " + name + ". Print it with the timeline command's --selection.");
        });
    }
}
