package hinterland.site;

import hinterland.base.BadInput;
import hinterland.pipeline.Stores;
import hinterland.store.ObjectStore;
import hinterland.uploads.Recipe;
import hinterland.uploads.Uploads;
import java.nio.file.Path;

/** A data folder or a deployed stack. */
public interface Site extends AutoCloseable {
    Stores stores();

    /** Waits until this process may change events, where only one at a time may. */
    void lock();

    /** Lets others change events again. Closing does so too. */
    void unlock();

    /** Whether an upload has the same content as a file. */
    boolean holds(ObjectStore.Entry upload, Path file);

    /**
     * Makes a dump the upload under that key. A site that can tell at once that it is unreadable throws
     * {@link BadInput} and changes nothing.
     */
    void add(String key, Path dump, Recipe recipe);

    /** Throws {@link BadInput} if a dump must be read again under this recipe, and is no longer there to be read. */
    default void prepare(Uploads uploads, Recipe recipe) {}

    /** Returns once the event is up to date with its uploads, or has stopped with a cause in its state. */
    void build(String event);

    @Override
    void close();
}
