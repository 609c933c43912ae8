package hinterland.events;

import hinterland.base.FormatVersion;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * One event's row of the table. A removed event keeps its row, so that its build numbers are never used again.
 *
 * @param counter the last build number given out
 * @param settled the newest build whose outcome is in service. No build up to this one can go live any more.
 * @param activity what the newest unsettled build is doing, or why it stopped
 */
public record EventState(
        int format,
        String name,
        long counter,
        long settled,
        @Nullable Live live,
        @Nullable Activity activity) {

    /**
     * The build that readers see.
     *
     * @param inputs a fingerprint of all that it was built from
     */
    public record Live(long build, String inputs, String country, long tweets) {}

    /**
     * Work that has not ended in a build.
     *
     * @param deadline in seconds since 1970. A stage that is killed cannot say so, so past this it counts as failed.
     */
    public record Activity(long build, Status status, String message, long deadline) {}

    public boolean exists() {
        return live != null || activity != null;
    }

    public Status status(Instant now) {
        if (activity == null) {
            return Status.READY;
        }
        return overdue(activity, now) ? Status.FAILED : activity.status();
    }

    /** What is happening or what the user should do, unless the event is ready. */
    public @Nullable String message(Instant now) {
        if (activity == null) {
            return null;
        }
        return overdue(activity, now)
                ? "This step did not end in time: " + activity.message()
                        + " The functions' logs have the cause. Upload event.json again to retry."
                : activity.message();
    }

    private static boolean overdue(Activity activity, Instant now) {
        return activity.status() == Status.BUILDING && now.getEpochSecond() > activity.deadline();
    }

    EventState with(@Nullable Activity next) {
        return new EventState(FormatVersion.VERSION, name, counter, settled, live, next);
    }

    /** Puts a build's outcome in service. The activity of a newer build goes on. */
    EventState settle(long build, @Nullable Live next, @Nullable Activity after) {
        boolean newer = activity != null && activity.build() > build;
        return new EventState(FormatVersion.VERSION, name, counter, build, next, newer ? activity : after);
    }
}
