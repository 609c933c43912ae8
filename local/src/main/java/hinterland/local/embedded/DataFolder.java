package hinterland.local.embedded;

import hinterland.base.BadInput;
import hinterland.base.FormatVersion;
import hinterland.base.Message;
import hinterland.base.Problem;
import hinterland.base.store.ObjectStore;
import hinterland.base.store.Workspace;
import hinterland.build.Build;
import hinterland.build.Stores;
import hinterland.events.BuildCoordinator;
import hinterland.events.EventState;
import hinterland.events.Status;
import hinterland.events.shards.ParseOptions;
import hinterland.events.shards.Shard;
import hinterland.events.shards.ShardIndex;
import hinterland.events.shards.Sharder;
import hinterland.events.shards.StoredShard;
import hinterland.events.uploads.Uploads;
import hinterland.local.format1.Format1Event;
import hinterland.local.site.Erasure;
import hinterland.local.site.FailureText;
import hinterland.local.site.Progress;
import hinterland.local.site.Site;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Clock;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.locks.ReentrantLock;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/** Events on this machine. Any number of processes may read them, while one at a time, holding a lock, changes them. */
public final class DataFolder implements Site {
    /** A dead process shows by its lock being free, so the deadline need not be tight. */
    private static final Duration PATIENCE = Duration.ofHours(12);

    private final Path root;
    private final Progress progress;
    private final Database database;
    private final FolderBucket uploads;
    private final FolderBucket work;
    private final Runner runner;
    private final Stores stores;
    private final Map<Path, String> etags = new HashMap<>();
    /** The file's lock belongs to the process, so its threads take turns by this one. */
    private final ReentrantLock turn = new ReentrantLock(true);

    private @Nullable FileChannel lock;
    private boolean logHeld;

    public DataFolder(Path root, Progress progress) throws IOException {
        this.root = root;
        this.progress = progress;
        if (Files.exists(root) && !Files.isDirectory(root)) {
            throw new BadInput(root + " is a file. The data folder must be a folder.");
        }
        if (Files.notExists(root)
                && Files.getFileAttributeView(Files.createDirectories(root), PosixFileAttributeView.class) != null) {
            Files.setPosixFilePermissions(root, PosixFilePermissions.fromString("rwx------")); // it holds personal data
        }
        if (!Files.isWritable(root)) {
            throw new BadInput(
                    "The data folder " + root + " cannot be written, which even reading it needs. Work on a copy.");
        }
        database = new Database(root.resolve("hinterland.db"));
        uploads = new FolderBucket(database, "uploads", Files.createDirectories(root.resolve("objects/uploads")));
        work = new FolderBucket(database, "work", Files.createDirectories(root.resolve("objects/work")));
        runner = new Runner();
        stores = new Stores(
                uploads,
                work,
                new BuildCoordinator(new SqliteTable(database), Clock.systemUTC(), PATIENCE),
                runner,
                Workspace.in(root.resolve("scratch")));
        stores.workspace().tidy();
        if (!database.unconverted().isEmpty() || !ofFormat2().isEmpty()) {
            convert();
        }
    }

    @Override
    public void noticeInterruptions() {
        if (!turn.isHeldByCurrentThread() && !building().isEmpty() && turn.tryLock()) {
            try (FileChannel channel = openLock()) {
                if (tryLock(channel)) {
                    work.tidy();
                    failInterrupted();
                }
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            } finally {
                turn.unlock();
            }
        }
    }

    /** An event whose rebuild fails says why, like any other, and does not hold up the rest. */
    private void convert() {
        lock();
        for (String event : database.unconverted()) {
            if (stores.coordinator().state(event).exists()) {
                sayConverting(event);
                new Format1Event(stores, event, progress).convert();
            }
            build(event);
            database.markConverted(event);
        }
        for (String event : ofFormat2()) {
            sayConverting(event);
            Erasure.markErasedTweets(stores, event);
            build(event);
        }
        unlock();
    }

    private void sayConverting(String event) {
        progress.say("Converting " + event + " to format " + FormatVersion.VERSION + ". This is done once.");
    }

    /** Any change to an event's state gives it today's format. Its old build serves until a new one lands. */
    private List<String> ofFormat2() {
        return stores.coordinator().all().stream()
                .filter(state -> state.format() == 2 && state.live() != null)
                .map(EventState::name)
                .toList();
    }

    /** Where the operating system wants a program's data. */
    public static Path usual() {
        String system = System.getProperty("os.name");
        Path home = Path.of(variable("HOME").orElse(System.getProperty("user.home")));
        return variable("HINTERLAND_DATA")
                .map(Path::of)
                .orElseGet(() -> variable(system.startsWith("Windows") ? "LOCALAPPDATA" : "XDG_DATA_HOME")
                        .map(Path::of)
                        .orElse(home.resolve(system.startsWith("Mac") ? "Library/Application Support" : ".local/share"))
                        .resolve("hinterland"));
    }

    private static Optional<String> variable(String name) {
        return Optional.ofNullable(System.getenv(name)).filter(value -> !value.isEmpty());
    }

    @Override
    public Stores stores() {
        return stores;
    }

    @Override
    public void lock() {
        if (turn.isHeldByCurrentThread()) {
            return;
        }
        turn.lock();
        try {
            lock = openLock();
            if (!tryLock(lock)) {
                progress.say("Waiting for another run to finish");
                lock.lock();
            }
            uploads.tidy();
            work.tidy();
            stores.workspace().tidy();
            failInterrupted();
            logHeld = !database.emptyLog();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public boolean holds(ObjectStore.Entry upload, Path file) {
        return upload.etag().equals(etag(file));
    }

    @Override
    public void add(String key, Optional<ObjectStore.Entry> present, Path dump, ParseOptions options) {
        String event = Uploads.eventOf(key).orElseThrow();
        String name = Uploads.name(key);
        var entry = new ObjectStore.Entry(key, etag(dump), dump.toFile().length());
        StoredShard stored = new Sharder(work, stores.workspace())
                .ensure(
                        event,
                        name,
                        entry,
                        options,
                        () -> progress.reading(name, entry.size(), Uncheck.get(() -> Files.newInputStream(dump))));
        Message refusal = stored.report().refusal();
        if (refusal != null) {
            work.delete(stored.shard().report());
            throw new BadInput(refusal);
        }
        // Marked first, so that a run killed from here on shows as interrupted and not as up to date.
        stores.coordinator().expect(event, "Reading the dumps.");
        uploads.link(entry, dump);
    }

    @Override
    public void prepare(Uploads present, ParseOptions options) {
        prepare(present, options, progress);
    }

    private void prepare(Uploads present, ParseOptions options, Progress steps) {
        var index = new ShardIndex(work, present.event(), Shard.folder(present.event()));
        for (ObjectStore.Entry dump : present.dumps()) {
            String name = Uploads.name(dump.key());
            if (index.best(name, dump, options).isEmpty()) {
                new Sharder(work, stores.workspace())
                        .ensure(
                                present.event(),
                                name,
                                dump,
                                options,
                                () -> steps.reading(name, dump.size(), uploads.open(dump)));
            }
        }
    }

    @Override
    public void build(String event) {
        build(event, progress);
    }

    @Override
    public void buildQuietly(String event) {
        build(event, new Progress(new PrintWriter(Writer.nullWriter())));
    }

    private void build(String event, Progress steps) {
        try {
            stores.coordinator().expect(event, "Reading the dumps.");
            Uploads present = Uploads.list(uploads, event);
            prepare(present, present.parseOptions(uploads), steps);
            runner.build(event);
            runner.drain(stores, steps);
        } catch (BadInput e) {
            fail(stores.coordinator().state(event), e.coded());
        } catch (UncheckedIOException e) {
            // What the build wrote may be what filled the disk, so it goes before the failure is recorded.
            work.delete(work.list(Build.folder(event)).stream()
                    .map(ObjectStore.Entry::key)
                    .filter(Build::isScratch)
                    .toList());
            fail(stores.coordinator().state(event), Message.uncoded(FailureText.of(e)));
            throw e;
        } finally {
            work.tidy();
        }
        logHeld = !database.emptyLog();
        if (logHeld) {
            progress.say("SQLite's log could not be emptied, because another program is reading hinterland.db.");
        }
    }

    @Override
    public boolean keepsDeletedRows() {
        return logHeld;
    }

    private String etag(Path file) {
        return etags.computeIfAbsent(file, unseen -> {
            try {
                return Checksum.of(file);
            } catch (AccessDeniedException e) {
                throw new BadInput(file + " cannot be read. Check its permissions.", e);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
    }

    private List<EventState> building() {
        return stores.coordinator().all().stream()
                .filter(state -> state.activity() != null && state.activity().status() == Status.BUILDING)
                .toList();
    }

    /** The lock is ours, so whoever began these builds is gone. */
    private void failInterrupted() {
        building().forEach(state -> fail(state, Problem.INTERRUPTED.of()));
    }

    private void fail(EventState state, Message message) {
        state.buildsInUse()
                .filter(state::isClaimedBy)
                .forEach(build -> stores.coordinator().fail(state.name(), build, message));
        if (state.activity() != null) {
            stores.coordinator().fail(state.name(), state.activity().build(), message);
        }
    }

    private FileChannel openLock() throws IOException {
        return FileChannel.open(root.resolve("hinterland.lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
    }

    private static boolean tryLock(FileChannel channel) throws IOException {
        try {
            return channel.tryLock() != null;
        } catch (OverlappingFileLockException heldInThisProcess) {
            return false;
        }
    }

    @Override
    public void close() {
        database.close();
        unlock();
    }

    @Override
    public void unlock() {
        if (!turn.isHeldByCurrentThread()) {
            return;
        }
        try {
            if (lock != null) {
                lock.close();
                lock = null;
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            turn.unlock();
        }
    }
}
