package hinterland.events;

import hinterland.base.FormatVersion;
import hinterland.base.Json;
import hinterland.store.Table;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Orders an event's builds. Every change is a compare-and-swap of the event's one row and is safe to repeat, so stages
 * may run twice, late or side by side.
 *
 * @param patience how long a stage may take, with its retries
 */
public record BuildCoordinator(Table table, Clock clock, Duration patience) {
    private static final String PARTITION = "events";

    public List<EventState> all() {
        return table.list(PARTITION).stream()
                .map(BuildCoordinator::decode)
                .filter(EventState::exists)
                .toList();
    }

    public EventState state(String event) {
        return decode(event, row(event));
    }

    /** Whether files may be added under a name: it is fit for a new event, or an event already has it. */
    public boolean admits(String event) {
        return EventName.validForNew(event)
                || (EventName.valid(event) && state(event).exists());
    }

    /** Throws {@link NotServed} if there is no such event. */
    public EventState existing(String event) {
        EventState state = EventName.valid(event) ? state(event) : decode(event, null);
        if (!state.exists()) {
            throw new NotServed(state, clock.instant());
        }
        return state;
    }

    /** The items of the event's live build. Throws {@link NotServed} if it has none. */
    public BuildItems buildItems(String event) {
        EventState state = existing(event);
        if (state.live() == null) {
            throw new NotServed(state, clock.instant());
        }
        return new BuildItems(table, event, state.live().build());
    }

    /** Takes the event's next build number. */
    public long begin(String event) {
        return update(
                        event,
                        state -> new EventState(
                                FormatVersion.VERSION,
                                event,
                                state.counter() + 1,
                                state.settled(),
                                state.live(),
                                activity(state.counter() + 1, Status.BUILDING, "Placing users.")))
                .counter();
    }

    /** Shows an idle event as building, until the next build that begins says otherwise. */
    public void expect(String event, String message) {
        update(
                event,
                state -> state.activity() != null && state.status(clock.instant()) == Status.BUILDING
                        ? state
                        : state.with(activity(state.counter() + 1, Status.BUILDING, message)));
    }

    /** Records what a build is doing or why it stopped. Returns false if it can no longer go live. */
    public boolean report(String event, long build, Status status, String message) {
        EventState after = update(event, state -> {
            boolean newest = state.activity() == null || state.activity().build() <= build;
            return newest && build > state.settled() ? state.with(activity(build, status, message)) : state;
        });
        return build > after.settled();
    }

    /** Swaps the event's pointer unless a newer build is settled. Returns whether that build is now live. */
    public boolean publish(String event, EventState.Live live) {
        return live.equals(update(
                        event, state -> live.build() > state.settled() ? state.settle(live.build(), live, null) : state)
                .live());
    }

    /** Settles a build without work, if the live one was made from the same inputs. Returns whether it was. */
    public boolean confirm(String event, long build, String inputs) {
        EventState after = update(event, state -> {
            boolean same = state.live() != null && state.live().inputs().equals(inputs);
            return same && build > state.settled() ? state.settle(build, state.live(), null) : state;
        });
        return build <= after.settled();
    }

    /** Takes the live build out of service. The event then waits with that message or, with none, is gone. */
    public void retire(String event, long build, @Nullable String message) {
        EventState.Activity waiting = message == null ? null : activity(build, Status.WAITING, message);
        update(event, state -> build > state.settled() ? state.settle(build, null, waiting) : state);
    }

    public long deadline() {
        return clock.instant().plus(patience).getEpochSecond();
    }

    private EventState.Activity activity(long build, Status status, String message) {
        return new EventState.Activity(build, status, message, deadline());
    }

    private EventState update(String event, UnaryOperator<EventState> change) {
        while (true) {
            byte[] row = row(event);
            EventState before = decode(event, row);
            EventState after = change.apply(before);
            if (after.equals(before) || table.swap(new Table.Key(PARTITION, event), row, Json.bytes(after))) {
                return after;
            }
        }
    }

    private byte @Nullable [] row(String event) {
        var key = new Table.Key(PARTITION, event);
        return table.get(List.of(key)).get(key);
    }

    private static EventState decode(String event, byte @Nullable [] row) {
        return row == null ? new EventState(FormatVersion.VERSION, event, 0, 0, null, null) : decode(row);
    }

    private static EventState decode(byte[] row) {
        return Json.readStored(row, EventState.class);
    }
}
