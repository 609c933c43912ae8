package hinterland.events;

import hinterland.base.Message;
import hinterland.base.Problem;
import hinterland.base.Times;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What readers are told of an event's following.
 *
 * @param state {@code following}; {@code stopped} if its end has not come but no collector is at work; or {@code ended}
 * @param behindSeconds how long ago the source that lags most was up to date; null after the end
 * @param lookedAt deletions are known up to this time in every source
 */
public record FollowingStatus(
        String state,
        String since,
        String until,
        @Nullable Long behindSeconds,
        @Nullable String lookedAt,
        List<SourceStatus> sources,
        List<SourceGap> gaps) {

    public record SourceStatus(
            String name, String through, @Nullable Message problem) {}

    public record SourceGap(String source, String from, String to) {}

    /** Null if the event was never followed. */
    public static @Nullable FollowingStatus of(Following following, long now) {
        Collection<Following.SourceState> all = following.sources().values();
        if (all.isEmpty()) {
            return null;
        }
        boolean atWork = now < following.expectedBy();
        boolean ended = all.stream().allMatch(Following.SourceState::finished) || (now >= following.until() && !atWork);
        List<SourceStatus> sources = new ArrayList<>();
        List<SourceGap> gaps = new ArrayList<>();
        following.sources().forEach((name, source) -> {
            sources.add(new SourceStatus(name, Times.iso(source.through()), problem(source)));
            source.gaps().stream()
                    .filter(gap -> gap.from() < source.until())
                    .forEach(gap -> gaps.add(
                            new SourceGap(name, Times.iso(gap.from()), Times.iso(Math.min(gap.to(), source.until())))));
            if (!source.finished() && (ended || !source.due(now))) {
                gaps.add(new SourceGap(name, Times.iso(source.through()), Times.iso(source.until())));
            }
        });
        long lookedAt =
                all.stream().mapToLong(source -> source.look().last()).min().orElseThrow();
        return new FollowingStatus(
                ended ? "ended" : atWork ? "following" : "stopped",
                Times.iso(all.stream()
                        .mapToLong(Following.SourceState::since)
                        .min()
                        .orElseThrow()),
                Times.iso(following.until()),
                ended ? null : following.behind(now),
                lookedAt == 0 ? null : Times.iso(lookedAt),
                sources,
                gaps);
    }

    private static @Nullable Message problem(Following.SourceState source) {
        if (source.unverified() == 0) {
            return source.problem();
        }
        Message lost = Problem.POSTS_UNVERIFIED.of(source.unverified());
        return source.problem() == null ? lost : Problem.SEVERAL.of(source.problem(), lost);
    }
}
