package hinterland.local.cli;

import picocli.CommandLine.Parameters;

/** A command whose first parameter names an event that exists. */
abstract class EventCommand extends SiteCommand {
    @Parameters(index = "0", paramLabel = "EVENT", description = "The event's name.")
    String event;
}
