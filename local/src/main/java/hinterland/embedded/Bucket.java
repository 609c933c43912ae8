package hinterland.embedded;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import hinterland.base.BadInput;
import hinterland.store.Missing;
import hinterland.store.ObjectStore;
import hinterland.uploads.Uploads;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Objects as files under names of their own, with an index in the database, so that any key is safe on any file system
 * and a write appears whole or not at all. An object may also be a link to a user's file, which is never copied.
 */
record Bucket(Database database, String name, Path folder) implements ObjectStore {
    private record Stored(
            Entry entry, @Nullable String file, @Nullable String link) {}

    @Override
    public List<Entry> list(String prefix) {
        // No character sorts after U+10FFFF.
        return rows("key >= ? AND key < ? || char(1114111) ORDER BY key", prefix, prefix).stream()
                .map(Stored::entry)
                .toList();
    }

    @Override
    public InputStream open(String key) {
        return open(stored(key).orElseThrow(() -> new Missing(key)));
    }

    @Override
    public InputStream open(Entry entry) {
        return open(stored(entry.key())
                .filter(stored -> stored.entry().equals(entry))
                .orElseThrow(() -> new Missing(entry.key())));
    }

    private InputStream open(Stored stored) {
        try {
            if (stored.link() == null) {
                return Files.newInputStream(folder.resolve(requireNonNull(stored.file())));
            }
            Path linked = Path.of(stored.link());
            if (!Files.isRegularFile(linked)
                    || !Checksum.of(linked).equals(stored.entry().etag())) {
                throw new BadInput(
                        Uploads.name(stored.entry().key()) + " must be read again, but " + linked
                                + " has moved or changed. Run with that file or its folder again, or remove it from the event.");
            }
            return Files.newInputStream(linked);
        } catch (NoSuchFileException e) {
            throw new Missing(stored.entry().key());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void put(String key, Content content) {
        String file = UUID.randomUUID().toString();
        Path path = folder.resolve(file);
        boolean indexed = false;
        try {
            try (var out = new FileOutputStream(path.toFile())) {
                content.writeTo(out);
                out.getFD().sync();
            }
            index(new Entry(key, Checksum.of(path), Files.size(path)), file, null);
            indexed = true;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            if (!indexed) {
                discard(file);
            }
        }
    }

    void link(Entry entry, Path target) {
        index(entry, null, target.toAbsolutePath().toString());
    }

    @Override
    public void delete(String key) {
        Optional<Stored> old = stored(key);
        database.update("DELETE FROM objects WHERE bucket = ? AND key = ?", name, key);
        old.map(Stored::file).ifPresent(this::discard);
    }

    /** Deletes the files that a killed process wrote and never indexed. No other writer may be at work. */
    void tidy() throws IOException {
        Set<String> indexed =
                rows("file IS NOT NULL").stream().map(Stored::file).collect(toSet());
        try (Stream<Path> files = Files.list(folder)) {
            files.map(file -> file.getFileName().toString())
                    .filter(file -> file.matches("\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}")
                            && !indexed.contains(file))
                    .forEach(this::discard);
        }
    }

    private void index(Entry entry, @Nullable String file, @Nullable String link) {
        Optional<Stored> old = stored(entry.key());
        database.update(
                "REPLACE INTO objects VALUES (?, ?, ?, ?, ?, ?)",
                name,
                entry.key(),
                entry.etag(),
                entry.size(),
                file,
                link);
        old.map(Stored::file).ifPresent(this::discard);
    }

    private void discard(String file) {
        try {
            Files.deleteIfExists(folder.resolve(file));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Optional<Stored> stored(String key) {
        return rows("key = ?", key).stream().findAny();
    }

    private List<Stored> rows(String condition, String... values) {
        return database.query(
                "SELECT key, etag, size, file, link FROM objects WHERE bucket = ? AND " + condition,
                row -> new Stored(
                        new Entry(row.getString(1), row.getString(2), row.getLong(3)),
                        row.getString(4),
                        row.getString(5)),
                Stream.concat(Stream.of(name), Arrays.stream(values)).toArray());
    }
}
