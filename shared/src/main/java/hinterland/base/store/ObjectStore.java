package hinterland.base.store;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Function;
import org.apache.commons.io.function.Uncheck;

/**
 * A bucket of whole objects, with reads that see every finished write. Any method may throw an unchecked exception for
 * a passing fault, after which a write has either happened whole or not at all.
 */
public interface ObjectStore {
    /** Each conflict is another writer's success, so this many can write one object at the same moment. */
    int WRITE_ATTEMPTS = 20;

    /** One version of an object. The {@code etag} changes whenever the content does. */
    record Entry(String key, String etag, long size) {}

    /** Writes an object's content, and leaves the stream open. If it throws, the object stays as it was. */
    @FunctionalInterface
    interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    /** Every object whose key starts with the prefix, in the order of their keys. */
    List<Entry> list(String prefix);

    /** Throws {@link Missing} if there is no such object. */
    InputStream open(String key);

    /** Throws {@link Missing} if the object is gone, or is no longer that version. */
    InputStream open(Entry entry);

    void put(String key, Content content);

    /** Stores a file as an object, and takes the file away. */
    default void put(String key, Path file) {
        put(key, out -> Files.copy(file, out));
        Uncheck.accept(Files::delete, file);
    }

    /** The object as a file to read, which may be a copy in that folder. Throws {@link Missing} or {@link Damaged}. */
    default Path fetch(String key, Path folder) {
        Path copy = folder.resolve(UUID.randomUUID().toString());
        try (InputStream in = open(key)) {
            Files.copy(in, copy);
            return copy;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Whether fetching an object copies nothing. */
    default boolean onThisDisk() {
        return false;
    }

    /** Whether a listed object still has the bytes that were stored. A store that guards them itself need not look. */
    default boolean intact(Entry entry) {
        return true;
    }

    /** Does nothing if there is no such object. */
    void delete(String key);

    default void delete(List<String> keys) {
        keys.forEach(this::delete);
    }

    default Optional<Entry> find(String key) {
        return list(key).stream().filter(entry -> entry.key().equals(key)).findAny();
    }

    default byte[] read(String key) {
        return drain(open(key));
    }

    default byte[] read(Entry entry) {
        return drain(open(entry));
    }

    default void write(String key, byte[] content) {
        put(key, out -> out.write(content));
    }

    /**
     * Writes over that version, or with none creates the object, and returns the new etag. Throws {@link Missing} if
     * another writer came first. A store whose writers share no lock must do it atomically.
     */
    default String replace(String key, Optional<Entry> expected, Content content) {
        if (!find(key).equals(expected)) {
            throw new Missing(key);
        }
        put(key, content);
        return find(key).orElseThrow(() -> new Missing(key)).etag();
    }

    /** Makes an object from its present version, again if another writer comes between, and returns the new etag. */
    default String update(String key, Function<Optional<Entry>, byte[]> change) {
        return Missing.retrying(WRITE_ATTEMPTS, () -> {
            Optional<Entry> present = find(key);
            byte[] content = change.apply(present);
            return replace(key, present, out -> out.write(content));
        });
    }

    private static byte[] drain(InputStream content) {
        try (content) {
            return content.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
