package hinterland.local.site;

import hinterland.base.BadInput;
import hinterland.base.Message;
import hinterland.base.Problem;
import hinterland.base.store.Missing;
import hinterland.base.store.ObjectStore;
import hinterland.base.store.Workspace;
import hinterland.base.unpacking.Limits;
import hinterland.events.settings.SettingChange;
import hinterland.events.settings.Settings;
import hinterland.events.shards.ParseOptions;
import hinterland.events.uploads.Corrections;
import hinterland.events.uploads.EventFile;
import hinterland.events.uploads.NamedFile;
import hinterland.events.uploads.Uploads;
import java.io.File;
import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One {@code run}: files and settings on their way into an event. Nothing changes until the settings are sound. */
public final class EventUpdate implements AutoCloseable {

    private record Dump(String name, Path path) {}

    private final Site site;
    private final String event;
    private final Path scratch;
    private final List<Message> skipped = new ArrayList<>();
    private final List<Dump> dumps = new ArrayList<>();
    private final Map<EventFile, Path> eventFiles = new EnumMap<>(EventFile.class);
    private final List<SettingChange> changes = new ArrayList<>();
    private @Nullable String country;
    private @Nullable UnaryOperator<Settings> following;
    private @Nullable UnaryOperator<Corrections> correcting;
    private boolean replacing;

    public EventUpdate(Site site, String event) {
        this.site = site;
        this.event = event;
        scratch = site.stores().workspace().newPath();
    }

    /** Adds a file, or all below a folder. A file that bears an event file's name is that event file, as in the bucket. */
    public EventUpdate add(Path path) throws IOException {
        if (!Files.isDirectory(path)) {
            requireFile(path);
            String name = path.getFileName().toString();
            if (!offer(name, path)) {
                throw new BadInput(Problem.HIDDEN_FILE.of(path));
            }
            return this;
        }
        List<Path> files;
        try (Stream<Path> below = Files.walk(path, FileVisitOption.FOLLOW_LINKS)) {
            files = below.filter(Files::isRegularFile).sorted().toList();
        }
        Function<Path, String> nameOf = file -> path.relativize(file).toString().replace(File.separatorChar, '/');
        List<UnzippedArchive> archives = UnzippedArchive.among(files);
        boolean any = false;
        for (UnzippedArchive archive : archives) {
            any |= offer(nameOf.apply(archive.data().resolve("archive.zip")), archive.zip(files, scratch));
        }
        for (Path file : files) {
            if (archives.stream().noneMatch(archive -> archive.holds(file))) {
                any |= offer(nameOf.apply(file), file);
            }
        }
        if (!any) {
            throw new BadInput(skipped.isEmpty() ? Problem.NO_FILES.of(path) : Problem.SEVERAL.of(skipped.toArray()));
        }
        return this;
    }

    private boolean offer(String name, Path file) {
        EventFile.named(name).ifPresent(eventFile -> eventFiles.put(eventFile, file));
        if (Uploads.isDump(name)) {
            dumps.add(new Dump(name, file));
        } else if (Uploads.isHiddenDump(name)) {
            skipped.add(Problem.HIDDEN_FILE.of(name));
        }
        return Uploads.isDump(name) || EventFile.named(name).isPresent();
    }

    /** Names the files of the folders that may be dumps, and were passed over. */
    public List<Message> skipped() {
        return skipped;
    }

    @Override
    public void close() {
        Workspace.discard(scratch);
    }

    public EventUpdate with(EventFile eventFile, Path file) {
        requireFile(file);
        eventFiles.put(eventFile, file);
        return this;
    }

    EventUpdate correct(UnaryOperator<Corrections> change) {
        correcting = change;
        return this;
    }

    /** Changes one setting, after any new file of settings is read. */
    public EventUpdate set(SettingChange change) {
        changes.add(change);
        return this;
    }

    public EventUpdate in(String countryCode) {
        country = countryCode;
        return this;
    }

    /** Lets the event begin with no dump, and gives the last word on its settings to that function. */
    void following(UnaryOperator<Settings> completion) {
        following = completion;
    }

    /** Lets a file take the place of a different one of the same name, instead of being kept beside it. */
    public EventUpdate replacing() {
        replacing = true;
        return this;
    }

    /**
     * Adds the files and builds the event. Returns why each refused file was refused; the others are in. If all are
     * refused it throws, and the event stays as it was.
     */
    public List<Message> run(Progress progress) throws IOException {
        site.lock();
        ObjectStore bucket = site.stores().uploads();
        Uploads before = Uploads.list(bucket, event);
        if (dumps.isEmpty()
                && before.dumps().isEmpty()
                && following == null
                && before.soundSettings(bucket)
                        .map(Settings::sources)
                        .orElse(List.of())
                        .isEmpty()) {
            throw new BadInput(Problem.NO_DUMP.of(event));
        }
        Map<EventFile, NamedFile> files = new EnumMap<>(EventFile.class);
        for (Map.Entry<EventFile, Path> given : eventFiles.entrySet()) {
            files.put(given.getKey(), read(given.getValue()));
        }
        var fileChanges = new EventFileChanges(site.stores(), files, this::changed, country, correcting);
        Settings settings = fileChanges.check(before);

        ParseOptions options = ParseOptions.current(settings.columns());
        List<Message> refusals = addDumps(options, progress);
        if (!dumps.isEmpty() && refusals.size() == dumps.size()) {
            throw new BadInput(Problem.SEVERAL.of(refusals.toArray()));
        }
        try {
            site.prepare(Uploads.list(bucket, event), options);
        } catch (BadInput gone) {
            site.build(event);
            throw new BadInput(Problem.SETTINGS_KEPT.of(gone.coded()), gone);
        }
        Uploads present = Uploads.list(bucket, event);
        tellWhatIsReplaced(present, settings, progress);
        fileChanges.store(present);
        if (files.containsKey(EventFile.ERASED)) {
            Erasure.purgePieces(site, event);
        }
        site.build(event);
        return refusals;
    }

    private void tellWhatIsReplaced(Uploads before, Settings settings, Progress progress) {
        for (EventFile table :
                List.of(EventFile.REGIONS, EventFile.ACCOUNTS, EventFile.QUERIES, EventFile.CORRECTIONS)) {
            Path file = eventFiles.get(table);
            ObjectStore.Entry old = before.eventFiles().get(table);
            if (file != null && old != null && !site.holds(old, file)) {
                progress.say(file + " takes the place of the event's earlier " + table.fileName() + ".");
            }
        }
        before.soundSettings(site.stores().uploads())
                .filter(earlier -> eventFiles.containsKey(EventFile.SETTINGS))
                .map(settings::dropped)
                .filter(names -> !names.isEmpty())
                .ifPresent(names ->
                        progress.say("The new settings replace the old, and drop " + String.join(", ", names) + "."));
    }

    private Settings changed(Settings given) {
        Settings settings = given;
        for (SettingChange change : changes) {
            settings = change.applyTo(settings);
        }
        return following == null ? settings : following.apply(settings);
    }

    private List<Message> addDumps(ParseOptions options, Progress progress) {
        Set<String> claimed = new HashSet<>();
        List<Message> refusals = new ArrayList<>();
        for (Dump dump : dumps) {
            try {
                Limits.requireSize(dump.name(), dump.path().toFile().length());
                String name =
                        Missing.retrying(ObjectStore.WRITE_ATTEMPTS, () -> addUnderFreeName(dump, claimed, options));
                claimed.add(name);
                if (!name.equals(dump.name())) {
                    progress.say("The event has a different " + dump.name() + ", so this one is kept as " + name + ".");
                }
            } catch (BadInput refusal) {
                refusals.add(refusal.coded());
            }
        }
        return refusals;
    }

    private String addUnderFreeName(Dump dump, Set<String> claimed, ParseOptions options) {
        for (int number = 1; ; number++) {
            String name = number == 1 ? dump.name() : dump.name().replaceFirst("(\\.[^/]*)?$", "-" + number + "$1");
            String key = Uploads.key(event, name);
            Optional<ObjectStore.Entry> taken = site.stores().uploads().find(key);
            if (taken.isEmpty()
                    || (replacing && number == 1 && !claimed.contains(name))
                    || site.holds(taken.get(), dump.path())) {
                site.add(key, taken, dump.path(), options);
                return name;
            }
        }
    }

    private static NamedFile read(Path file) throws IOException {
        NamedFile.requireSize(file.toString(), Files.size(file));
        return new NamedFile(file.toString(), Files.readAllBytes(file));
    }

    public static void requireFile(Path path) {
        if (!Files.exists(path)) {
            throw new BadInput(path + " does not exist. Check the path.");
        }
        if (!Files.isRegularFile(path) || !Files.isReadable(path)) {
            throw new BadInput(
                    path + " is not a file that can be read. Check its permissions; save a pipe to a file first.");
        }
    }
}
