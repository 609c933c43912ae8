package hinterland.events;

import hinterland.base.FormatVersion;
import hinterland.base.Message;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * How far an event has been followed. It is the event's row in {@link FollowedEvents}, and its times are in seconds since
 * 1970.
 *
 * @param sources by name: {@link #BLUESKY}, or a Mastodon server's. One stays after its end, to be looked at again.
 * @param collector who holds the right to change the event's pieces, unless the last one has let go
 * @param expectedBy when a collector will next be heard from, unless it has died or stopped
 */
public record Following(
        int format,
        String event,
        Map<String, SourceState> sources,
        @Nullable String collector,
        long expectedBy) {
    public static final String BLUESKY = "bluesky";
    /** Where an event's collected posts lie among its uploads. */
    public static final String FOLDER = "followed/";

    public static final Duration USUAL_LENGTH = Duration.ofDays(1);

    /** How long after the end a source that could not be read is still tried. Jetstream replays no more. */
    private static final Duration LAST_TRY = Duration.ofHours(36);

    /** A span that a source could not give. */
    public record MissedSpan(long from, long to) {}

    /**
     * How the search for deleted posts stands.
     *
     * @param next the number of the line with which the look that is under way goes on, or 0 if none is
     * @param began when that look began
     * @param last when the last whole look began, or 0
     */
    public record Look(long next, long began, long last) {}

    /**
     * One source.
     *
     * @param through all that was posted before this has been collected, but for the gaps
     * @param cursors where to go on, in the source's own terms
     * @param unverified how many posts were not kept because nobody could say whether their authors opt out
     * @param problem why the last request failed, if it did
     */
    public record SourceState(
            long since,
            long until,
            long through,
            Map<String, String> cursors,
            List<MissedSpan> gaps,
            Look look,
            long unverified,
            @Nullable Message problem) {
        public boolean finished() {
            return through >= until;
        }

        public boolean due(long now) {
            return !finished() && now < until + LAST_TRY.toSeconds();
        }

        /** The same, with nothing to collect and no look under way. */
        public SourceState rechecked() {
            return new SourceState(
                    since, through, through, cursors, gaps, new Look(0, 0, look.last()), unverified, null);
        }

        public SourceState endingAt(long time) {
            return new SourceState(since, time, through, cursors, gaps, look, unverified, problem);
        }
    }

    static Following none(String event) {
        return new Following(FormatVersion.VERSION, event, Map.of(), null, 0);
    }

    public long until() {
        return sources.values().stream().mapToLong(SourceState::until).max().orElse(0);
    }

    /** Whether a collector has work to do, which may be only to end what a dead one began. */
    public boolean due(long now) {
        return collector != null || hasPostsDue(now);
    }

    public boolean hasPostsDue(long now) {
        return sources.values().stream().anyMatch(source -> source.due(now));
    }

    /** How long ago the source that lags most was up to date. */
    public long behind(long now) {
        return sources.values().stream()
                .filter(source -> source.due(now))
                .mapToLong(source -> Math.max(0, now - source.through()))
                .max()
                .orElse(0);
    }

    public boolean held(long now) {
        return collector != null && now < expectedBy;
    }

    public Following heldBy(@Nullable String next, long time) {
        return new Following(FormatVersion.VERSION, event, sources, next, time);
    }

    public Following with(Map<String, SourceState> changed) {
        Map<String, SourceState> all = new TreeMap<>(sources);
        all.putAll(changed);
        return new Following(FormatVersion.VERSION, event, all, collector, expectedBy);
    }

    /**
     * Follows the chosen sources, and ends the others now.
     *
     * @param end null for a day after the first of them began
     */
    public Following choosing(List<String> chosen, @Nullable Long end, long now) {
        long until = end != null
                ? end
                : chosen.stream()
                                .map(sources::get)
                                .filter(Objects::nonNull)
                                .mapToLong(SourceState::since)
                                .min()
                                .orElse(now)
                        + USUAL_LENGTH.toSeconds();
        Map<String, SourceState> next = new TreeMap<>();
        sources.forEach((name, source) ->
                next.put(name, source.endingAt(chosen.contains(name) ? until : Math.min(source.until(), now))));
        if (until > now) {
            chosen.forEach(name -> next.putIfAbsent(
                    name, new SourceState(now, until, now, Map.of(), List.of(), new Look(0, 0, 0), 0, null)));
        }
        return with(next);
    }
}
