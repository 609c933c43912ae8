package hinterland.local.cli;

import hinterland.base.BadInput;
import hinterland.base.Times;
import hinterland.events.EventName;
import hinterland.events.FollowedEvents;
import hinterland.events.Following;
import hinterland.events.settings.SettingChange;
import hinterland.following.Collector;
import hinterland.following.Services;
import hinterland.local.site.Follower;
import hinterland.local.site.Site;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "follow",
        description = "Collect an event's posts from Bluesky and Mastodon, and build it as they come.")
final class FollowCommand extends SiteCommand {
    @Parameters(paramLabel = "EVENT", description = "The event, which is created if it is new.")
    String event;

    @Option(names = "--bluesky", description = "Collect the posts there that have one of the hashtags or keywords.")
    boolean bluesky;

    @Option(
            names = "--mastodon",
            paramLabel = "SERVER",
            description = "Collect the hashtags from a server, such as mastodon.social. It may be repeated.")
    List<String> servers = List.of();

    @Option(names = "--country", paramLabel = "CC", description = "The country's two-letter code. It is needed once.")
    @Nullable
    String country;

    @Option(
            names = "--set",
            paramLabel = "KEY=VALUE",
            description = "Change one setting, as in hashtags=floods,storm. It may be repeated.")
    List<String> changes = List.of();

    @Option(
            names = "--until",
            paramLabel = "TIME",
            description = "When to end, as in 2027-05-06T23:00+01:00; by default after a day.")
    @Nullable
    String until;

    @Option(
            names = "--every",
            paramLabel = "SECONDS",
            description = "Build at most this often; ${DEFAULT-VALUE} by default.")
    long every = Follower.USUAL_SPACING.toSeconds();

    @Option(names = "--recheck", description = "Look for what has been deleted since the end, and collect nothing.")
    boolean recheck;

    @Override
    int run(Site site) throws IOException, InterruptedException {
        List<SettingChange> settings =
                new ArrayList<>(changes.stream().map(SettingChange::parse).toList());
        Optional.ofNullable(country).ifPresent(code -> settings.add(new SettingChange("country", code)));
        Optional.ofNullable(until).ifPresent(time -> settings.add(new SettingChange("until", time)));
        if (bluesky) {
            settings.add(new SettingChange("bluesky", "true"));
        }
        if (!site.stores().coordinator().admits(event)) {
            throw misuse("The event's name " + (EventName.valid(event) ? EventName.NEW_RULE : EventName.RULE));
        } else if (every < 1 || every > Following.USUAL_LENGTH.toSeconds()) {
            throw misuse("--every must be from 1 to " + Following.USUAL_LENGTH.toSeconds() + ", not " + every + ".");
        } else if (recheck && !(settings.isEmpty() && servers.isEmpty())) {
            throw misuse("--recheck collects nothing, and takes no sources or settings.");
        }
        var rows = new FollowedEvents(site.stores().coordinator());
        if (recheck) {
            requireEnded(site, rows);
        } else {
            Follower.turnOn(site, event, settings, servers, progress());
            site.unlock();
            progress()
                    .say((site.followsByItself() ? "The stack follows " : "Following ") + event + " until "
                            + Times.iso(rows.of(event).until()) + ". To watch it, run hinterland serve"
                            + (site.followsByItself() ? " --stack." : " beside this. Ctrl+C stops it."));
        }
        if (recheck || !site.followsByItself()) {
            new Follower(site, event, Services.usual(), progress())
                    .run(recheck ? Collector.Errand.RECHECK : Collector.Errand.FOLLOW, Duration.ofSeconds(every));
            site.requireBuilt(event);
        }
        return 0;
    }

    private void requireEnded(Site site, FollowedEvents rows) {
        site.stores().coordinator().existing(event);
        if (rows.of(event).sources().isEmpty()) {
            throw new BadInput("The event \"" + event + "\" was never followed, so there is nothing to look at again.");
        } else if (site.followsByItself() ? rows.of(event).held(rows.now()) : rows.heldHere(event)) {
            throw new BadInput("The event \"" + event + "\" is being followed, which looks for deletions as it goes.");
        }
    }
}
