package hinterland.site;

import static java.nio.charset.StandardCharsets.UTF_8;

import hinterland.base.BadInput;
import hinterland.base.Json;
import hinterland.events.EventState;
import hinterland.interest.QueryLog;
import hinterland.pipeline.InterestModels;
import hinterland.pipeline.Stores;
import hinterland.settings.Settings;
import hinterland.store.ObjectStore;
import hinterland.unpacking.Limits;
import hinterland.uploads.Companion;
import hinterland.uploads.Erasures;
import hinterland.uploads.Recipe;
import hinterland.uploads.Setup;
import hinterland.uploads.Uploads;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One {@code run}: files and settings on their way into an event. Nothing changes until the settings are sound. */
public final class Intake {
    private static final long LARGEST_COMPANION = 256 << 20;

    private record Dump(String name, Path path) {}

    private final String event;
    private final List<Dump> dumps = new ArrayList<>();
    private final Map<Companion, Path> companions = new EnumMap<>(Companion.class);
    private @Nullable String country;
    private boolean replacing;

    public Intake(String event) {
        this.event = event;
    }

    /** Adds a file, or all below a folder. A file that bears a companion's name is that companion, as in the bucket. */
    public Intake add(Path path) throws IOException {
        if (!Files.isDirectory(path)) {
            requireFile(path);
            String name = path.getFileName().toString();
            if (!offer(name, path)) {
                throw new BadInput(path + " has the name of a hidden or system file, which events ignore. Rename it.");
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
            any |= offer(nameOf.apply(archive.data().resolve("archive.zip")), archive.zip(files));
        }
        for (Path file : files) {
            if (archives.stream().noneMatch(archive -> archive.holds(file))) {
                any |= offer(nameOf.apply(file), file);
            }
        }
        if (!any) {
            throw new BadInput(path + " holds no files. Name a dump, or a folder of dumps.");
        }
        return this;
    }

    private boolean offer(String name, Path file) {
        Companion.named(name).ifPresent(companion -> companions.put(companion, file));
        if (Uploads.isDump(name)) {
            dumps.add(new Dump(name, file));
        }
        return Uploads.isDump(name) || Companion.named(name).isPresent();
    }

    public Intake with(Companion companion, Path file) {
        requireFile(file);
        companions.put(companion, file);
        return this;
    }

    public Intake in(String countryCode) {
        country = countryCode;
        return this;
    }

    /** Lets a file take the place of a different one of the same name, instead of being kept beside it. */
    public Intake replacing() {
        replacing = true;
        return this;
    }

    /**
     * Adds the files and builds the event. Returns why each refused file was refused; the others are in. If all are
     * refused it throws, and the event stays as it was.
     */
    public List<String> run(Site site, Progress progress) throws IOException {
        site.lock();
        ObjectStore bucket = site.stores().uploads();
        Uploads before = Uploads.list(bucket, event);
        if (dumps.isEmpty() && before.dumps().isEmpty()) {
            throw new BadInput("The event \"" + event + "\" has no dump yet. Name a file or a folder of tweets.");
        }
        Map<Companion, Setup.Named> files = new EnumMap<>(Companion.class);
        for (Map.Entry<Companion, Path> given : companions.entrySet()) {
            files.put(given.getKey(), read(given.getValue()));
        }
        Function<Companion, Optional<Setup.Named>> current =
                companion -> Optional.ofNullable(files.get(companion)).or(() -> before.named(bucket, companion));
        Settings settings = settings(current.apply(Companion.SETTINGS), site.stores());
        Setup.of(settings, current.apply(Companion.REGIONS), current.apply(Companion.ACCOUNTS));
        new InterestModels(site.stores()).read(settings.interestModel());
        Setup.Named queries = files.get(Companion.QUERIES);
        if (queries != null) {
            QueryLog.read(queries.name(), new ByteArrayInputStream(queries.content()));
        }
        files.put(Companion.SETTINGS, new Setup.Named(Companion.SETTINGS.fileName(), Json.bytes(settings)));
        Erasures erased = Recipe.current(bucket, before).erasures();
        if (files.containsKey(Companion.ERASED)) {
            erased = erased.plus(Erasures.parse(files.get(Companion.ERASED).content()));
            files.put(Companion.ERASED, new Setup.Named(Companion.ERASED.fileName(), erased.toBytes()));
        }

        var recipe = new Recipe(new TreeMap<>(settings.columns()), erased);
        List<String> refusals = addDumps(site, before, recipe, progress);
        if (!dumps.isEmpty() && refusals.size() == dumps.size()) {
            throw new BadInput(String.join("\n", refusals));
        }
        try {
            site.prepare(Uploads.list(bucket, event), recipe);
        } catch (BadInput gone) {
            site.build(event);
            throw new BadInput(gone.getMessage() + "\nThe settings stay as they were.", gone);
        }
        tellWhatIsReplaced(before, bucket, settings, progress);
        files.forEach((companion, file) -> bucket.write(before.key(companion), file.content()));
        site.build(event);
        return refusals;
    }

    private void tellWhatIsReplaced(Uploads before, ObjectStore bucket, Settings settings, Progress progress)
            throws IOException {
        for (Companion table : List.of(Companion.REGIONS, Companion.ACCOUNTS, Companion.QUERIES)) {
            Path file = companions.get(table);
            Optional<byte[]> old = before.read(bucket, table);
            if (file != null && old.isPresent() && !Arrays.equals(old.get(), Files.readAllBytes(file))) {
                progress.say(file + " takes the place of the event's earlier " + table.fileName() + ".");
            }
        }
        before.soundSettings(bucket)
                .map(settings::dropped)
                .filter(names -> !names.isEmpty())
                .ifPresent(names ->
                        progress.say("The new settings replace the old, and drop " + String.join(", ", names) + "."));
    }

    /** A new settings file replaces the old one, but need not repeat the country. */
    private Settings settings(Optional<Setup.Named> file, Stores stores) {
        Setup.Named json = file.orElse(new Setup.Named(Companion.SETTINGS.fileName(), "{}".getBytes(UTF_8)));
        Settings settings = Settings.parse(json.name(), json.content());
        return settings.in(Optional.ofNullable(country)
                .or(() -> Optional.ofNullable(settings.country()))
                .or(() -> Optional.ofNullable(stores.coordinator().state(event).live())
                        .map(EventState.Live::country))
                .orElseThrow(() -> new BadInput("The event \"" + event + "\" needs a country. Add its two-letter code,"
                        + " as in --country CL.")));
    }

    private List<String> addDumps(Site site, Uploads before, Recipe recipe, Progress progress) {
        Set<String> claimed = new HashSet<>();
        List<String> refusals = new ArrayList<>();
        for (Dump dump : dumps) {
            try {
                Limits.requireSize(dump.name(), dump.path().toFile().length());
                String name = freeName(site, dump, claimed);
                site.add(Uploads.key(before.event(), name), dump.path(), recipe);
                claimed.add(name);
                if (!name.equals(dump.name())) {
                    progress.say("The event has a different " + dump.name() + ", so this one is kept as " + name + ".");
                }
            } catch (BadInput refusal) {
                refusals.add(String.valueOf(refusal.getMessage()));
            }
        }
        return refusals;
    }

    private String freeName(Site site, Dump dump, Set<String> claimed) {
        for (int number = 1; ; number++) {
            String name = number == 1 ? dump.name() : dump.name().replaceFirst("(\\.[^/]*)?$", "-" + number + "$1");
            Optional<ObjectStore.Entry> taken = site.stores().uploads().find(Uploads.key(event, name));
            if (taken.isEmpty()
                    || (replacing && number == 1 && !claimed.contains(name))
                    || site.holds(taken.get(), dump.path())) {
                return name;
            }
        }
    }

    private static Setup.Named read(Path file) throws IOException {
        if (Files.size(file) > LARGEST_COMPANION) {
            throw new BadInput(
                    file + " is over " + (LARGEST_COMPANION >> 20) + " MB, the limit for a file that is not a dump.");
        }
        return new Setup.Named(file.toString(), Files.readAllBytes(file));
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
