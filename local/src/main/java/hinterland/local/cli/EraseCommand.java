package hinterland.local.cli;

import hinterland.local.site.Erasure;
import hinterland.local.site.Site;
import hinterland.local.site.Terminal;
import java.util.Locale;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "erase",
        description = "Erase an account's tweets and profile from an event, and keep them out of later uploads.")
final class EraseCommand extends EventCommand {
    @Parameters(index = "1", paramLabel = "ACCOUNT", description = "A handle or an account's id.")
    String account;

    @Override
    int run(Site site) {
        long gone = Erasure.run(site, event, account);
        out().println(Terminal.safe(String.format(
                Locale.ROOT,
                "Erased %s from %s: %,d %s went, counting retweets. Your own files are unchanged.",
                account,
                event,
                gone,
                gone == 1 ? "tweet" : "tweets")));
        return 0;
    }
}
