package hinterland.local.cli;

import hinterland.local.exports.JsonLines;
import hinterland.local.site.Progress;
import hinterland.local.site.Site;
import hinterland.serving.api.Catalog;
import java.io.PrintWriter;
import java.util.concurrent.Callable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** A command that works on the events of a data folder or a stack. */
abstract class SiteCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    /** Returns the exit status. */
    abstract int run(Site site) throws Exception;

    @Override
    public final Integer call() throws Exception {
        try (Site site = main().open(progress())) {
            site.noticeInterruptions();
            return run(site);
        }
    }

    final Main main() {
        return (Main) spec.root().userObject();
    }

    final PrintWriter out() {
        return spec.commandLine().getOut();
    }

    final Progress progress() {
        return new Progress(spec.commandLine().getErr());
    }

    final void print(Object document) {
        out().write(JsonLines.line(document));
    }

    final ParameterException misuse(String message) {
        return new ParameterException(spec.commandLine(), message);
    }

    static Catalog catalog(Site site) {
        return new Catalog(site.stores().coordinator());
    }
}
