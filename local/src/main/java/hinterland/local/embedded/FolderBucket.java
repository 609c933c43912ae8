package hinterland.local.embedded;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import hinterland.base.BadInput;
import hinterland.base.Problem;
import hinterland.base.store.Damaged;
import hinterland.base.store.Missing;
import hinterland.base.store.ObjectStore;
import hinterland.build.Build;
import hinterland.events.shards.Shard;
import hinterland.events.uploads.Uploads;
import hinterland.local.site.TemporaryDumps;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/**
 * Objects as files under names of their own, with an index in the database, so that any key is safe on any file system
 * and a write appears whole or not at all. An object may also be a link to a user's file, which is never copied. A file is checked against its ETag before it is read, since DuckDB verifies nothing.
 */
final class FolderBucket implements ObjectStore {
    private final Database database;
    private final String name;
    private final Path folder;
    /** When each file had last been changed, as its checksum was found right. */
    private final Map<Path, FileTime> verified = new ConcurrentHashMap<>();

    FolderBucket(Database database, String name, Path folder) {
        this.database = database;
        this.name = name;
        this.folder = folder;
    }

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
                return Files.newInputStream(checked(stored));
            }
            Path linked = Path.of(stored.link());
            if (!Files.isRegularFile(linked)
                    || !Checksum.of(linked).equals(stored.entry().etag())) {
                String upload = Uploads.name(stored.entry().key());
                throw new BadInput(
                        TemporaryDumps.includes(linked)
                                ? Problem.DUMP_NOT_KEPT.of(upload)
                                : Problem.DUMP_MOVED.of(upload, linked));
            }
            return Files.newInputStream(linked);
        } catch (NoSuchFileException e) {
            throw new Missing(stored.entry().key());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public Path fetch(String key, Path unused) {
        return checked(stored(key).orElseThrow(() -> new Missing(key)));
    }

    @Override
    public boolean onThisDisk() {
        return true;
    }

    @Override
    public boolean intact(Entry entry) {
        return stored(entry.key()).filter(this::intact).isPresent();
    }

    private Path checked(Stored stored) {
        if (intact(stored)) {
            return folder.resolve(requireNonNull(stored.file()));
        }
        String key = stored.entry().key();
        // Another process may have replaced or deleted it since it was looked up.
        throw stored(key).equals(Optional.of(stored)) ? new Damaged(key) : new Missing(key);
    }

    private boolean intact(Stored stored) {
        Path path = folder.resolve(requireNonNull(stored.file()));
        if (Build.isScratch(stored.entry().key())) {
            return Files.exists(path);
        }
        try {
            FileTime modified = Files.getLastModifiedTime(path);
            if (!modified.equals(verified.get(path))
                    && Checksum.of(path).equals(stored.entry().etag())) {
                verified.put(path, modified);
            }
            return modified.equals(verified.get(path));

        } catch (NoSuchFileException e) {
            return false;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void put(String key, Content content) {
        store(key, path -> {
            try (OutputStream out = Files.newOutputStream(path)) {
                content.writeTo(out);
            }
        });
    }

    @Override
    public void put(String key, Path file) {
        store(key, path -> Files.move(file, path));
    }

    private void store(String key, IOConsumer<Path> create) {
        String file = UUID.randomUUID().toString();
        Path path = folder.resolve(file);
        boolean indexed = false;
        try {
            create.accept(path);
            // A build that crashes is begun again, so its scratch objects need not survive a crash or have a checksum.
            String etag = Build.isScratch(key) ? file : secured(path);
            index(new Entry(key, etag, Files.size(path)), file, null);
            indexed = true;
            verified.put(path, Files.getLastModifiedTime(path));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            if (!indexed) {
                discard(file);
            }
        }
    }

    /** Forces a file onto the disk, and returns its checksum. */
    private static String secured(Path path) throws IOException {
        try (FileChannel written = FileChannel.open(path, StandardOpenOption.WRITE)) {
            written.force(true);
        }
        return Checksum.of(path);
    }

    void link(Entry entry, Path target) {
        index(entry, null, target.toAbsolutePath().toString());
    }

    @Override
    public void delete(String key) {
        delete(List.of(key));
    }

    @Override
    public void delete(List<String> keys) {
        List<Stored> old = keys.stream().flatMap(key -> stored(key).stream()).toList();
        database.updateAll(
                "DELETE FROM objects WHERE bucket = ? AND key = ?",
                keys.stream().map(key -> new Object[] {name, key}).toList());
        old.parallelStream().map(Stored::file).filter(Objects::nonNull).forEach(this::discard);
    }

    /** Deletes the files that no object has, such as those of a killed process. No other writer may be at work. */
    void tidy() {
        Set<String> indexed =
                rows("file IS NOT NULL").stream().map(Stored::file).collect(toSet());
        try (Stream<Path> files = Files.list(folder)) {
            files.map(file -> file.getFileName().toString())
                    .filter(file -> file.matches("\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}")
                            && !indexed.contains(file))
                    .forEach(this::discard);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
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
        // A search may be reading a block that a build rewrites, so the old file waits for the tidying after the build.
        if (!Shard.isBlock(entry.key())) {
            old.map(Stored::file).ifPresent(this::discard);
        }
    }

    private void discard(String file) {
        verified.remove(folder.resolve(file));
        Uncheck.apply(Files::deleteIfExists, folder.resolve(file));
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
