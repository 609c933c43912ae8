package hinterland.local.site;

import static java.util.Objects.requireNonNull;

import hinterland.base.BadInput;
import hinterland.base.Message;
import hinterland.base.Problem;
import hinterland.base.store.Missing;
import hinterland.base.store.ObjectStore;
import hinterland.build.Stores;
import hinterland.events.EventState;
import hinterland.events.Status;
import hinterland.events.shards.ParseOptions;
import hinterland.events.uploads.Uploads;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.UnaryOperator;

/** A data folder or a deployed stack. */
public interface Site extends AutoCloseable {
    Stores stores();

    /** Waits until this process may change events, where only one at a time may. */
    void lock();

    /** Lets others change events again. Closing does so too. */
    void unlock();

    /** Marks as failed the builds whose process has ended. Call it only while this process changes nothing. */
    default void noticeInterruptions() {}

    /** Whether an upload has the same content as a file. */
    boolean holds(ObjectStore.Entry upload, Path file);

    /**
     * Makes a dump the upload under that key. A site that can tell at once that it is unreadable throws
     * {@link BadInput} and changes nothing.
     *
     * @param present what was found there. A site with no lock throws {@link Missing} if a colleague changes that.
     */
    void add(String key, Optional<ObjectStore.Entry> present, Path dump, ParseOptions options);

    /** Throws {@link BadInput} if a dump must be read again under these options, and is no longer there to be read. */
    default void prepare(Uploads uploads, ParseOptions options) {}

    /** Returns once the event is up to date with its uploads, or has stopped with a cause in its state. */
    void build(String event);

    /** The same, with no word of its steps. */
    default void buildQuietly(String event) {
        build(event);
    }

    /** Whether the settings alone make it follow an event, with no process of the user's. */
    default boolean followsByItself() {
        return false;
    }

    /** Changes an event's pieces while no collector can. Where there is a lock, holding it is enough. */
    default boolean withoutCollector(String event, BooleanSupplier change) {
        return change.getAsBoolean();
    }

    /**
     * Builds an event from which something has been taken, and returns once no copy of that is left.
     *
     * @param consequence tells the user what has and has not happened, given the cause of a failure
     */
    default void finishRemoving(String event, UnaryOperator<Message> consequence) {
        try {
            build(event);
        } catch (UncheckedIOException e) {
            throw new BadInput(consequence.apply(Message.uncoded(FailureText.of(e))), e);
        }
        requireBuilt(event, consequence);
        if (keepsDeletedRows()) {
            throw new BadInput(Problem.LOG_NOT_EMPTIED.of());
        }
    }

    /** Whether the last build left copies of what it deleted, because something else was reading them. */
    default boolean keepsDeletedRows() {
        return false;
    }

    /** Throws the cause, if the build that was just asked for failed. */
    default void requireBuilt(String event) {
        requireBuilt(event, cause -> cause);
    }

    /** The same, with the cause put into a message that tells the consequence. */
    default void requireBuilt(String event, UnaryOperator<Message> consequence) {
        Instant now = stores().coordinator().clock().instant();
        EventState state = stores().coordinator().state(event);
        if (state.status(now) == Status.FAILED) {
            throw new BadInput(consequence.apply(requireNonNull(state.message(now))));
        }
    }

    @Override
    void close();
}
