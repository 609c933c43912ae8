package hinterland.cli;

import hinterland.api.Catalog;
import hinterland.base.BadInput;
import hinterland.events.BuildCoordinator;
import hinterland.events.EventState;
import hinterland.events.Status;
import hinterland.exports.Rows;
import hinterland.site.Progress;
import hinterland.site.Site;
import java.io.PrintWriter;
import java.util.concurrent.Callable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** A command that works on the events of a data folder or a stack. */
abstract class SiteCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    /** Returns the exit status. */
    abstract int run(Site site) throws Exception;

    @Override
    public final Integer call() throws Exception {
        try (Site site = ((Main) spec.root().userObject()).open(progress())) {
            return run(site);
        }
    }

    final PrintWriter out() {
        return spec.commandLine().getOut();
    }

    final Progress progress() {
        return new Progress(spec.commandLine().getErr());
    }

    final void print(Object document) {
        Rows.jsonLines(out()).accept(document);
    }

    static Catalog catalog(Site site) {
        return new Catalog(site.stores().coordinator());
    }

    /** Throws the cause if the build that was just asked for failed. */
    static void requireBuilt(Site site, String event) {
        requireBuilt(site, event, "");
    }

    static void requireBuilt(Site site, String event, String consequence) {
        BuildCoordinator coordinator = site.stores().coordinator();
        EventState state = coordinator.state(event);
        if (state.status(coordinator.clock().instant()) == Status.FAILED) {
            throw new BadInput(consequence + state.message(coordinator.clock().instant()));
        }
    }
}
