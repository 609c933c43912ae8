package hinterland.events.uploads;

import hinterland.base.BadInput;
import hinterland.base.Digest;
import hinterland.base.store.ObjectStore;
import hinterland.events.EventName;
import hinterland.events.Following;
import hinterland.events.identity.Erasures;
import hinterland.events.settings.Settings;
import hinterland.events.shards.ParseOptions;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * An event's folder in the users' bucket, as one listing saw it.
 *
 * @param skipped the names of the {@linkplain #isHiddenDump hidden dumps}
 */
public record Uploads(
        String event,
        List<ObjectStore.Entry> dumps,
        Map<EventFile, ObjectStore.Entry> eventFiles,
        List<String> skipped) {
    private static final Pattern HIDDEN_DUMP = Pattern.compile(
            "(?i)(?:[^./][^/]*/)*\\.(?!_)[^/]*(?:jsonl?|[ct]sv|txt|parquet|xlsx|zip|tar|[gx]z|bz2|zst)");

    private static final Pattern PIECE = Pattern.compile(Following.FOLDER + "\\d{10}\\.jsonl\\.zst");
    private static final String ROOT = "uploads/";
    private static final Pattern LITTER =
            Pattern.compile("(?:^|/)(?:\\.|__MACOSX/|Thumbs\\.db$|desktop\\.ini$|~\\$)|/$|^$");

    public static Uploads list(ObjectStore bucket, String event) {
        return of(event, bucket.list(key(event, "")));
    }

    /** Only the files that {@link #parseOptions} reads, so that it costs the same however many dumps there are. */
    public static Uploads settingsOnly(ObjectStore bucket, String event) {
        // A listing heeds case and an event file's name does not, so this lists every way to begin "event.json".
        return of(
                event,
                Stream.of("ev", "Ev", "EV", "eV")
                        .flatMap(opening -> bucket.list(key(event, opening)).stream())
                        .toList());
    }

    private static Uploads of(String event, List<ObjectStore.Entry> listed) {
        List<ObjectStore.Entry> dumps = new ArrayList<>();
        Map<EventFile, ObjectStore.Entry> eventFiles = new EnumMap<>(EventFile.class);
        for (ObjectStore.Entry entry : listed) {
            Optional<EventFile> eventFile = EventFile.named(name(entry.key()));
            if (eventFile.isPresent()) {
                eventFiles.put(eventFile.get(), entry);
            } else if (isDump(name(entry.key()))) {
                dumps.add(entry);
            }
        }
        return new Uploads(
                event,
                dumps,
                eventFiles,
                listed.stream()
                        .map(entry -> name(entry.key()))
                        .filter(Uploads::isHiddenDump)
                        .toList());
    }

    public static String key(String event, String name) {
        return ROOT + event + "/" + name;
    }

    /** The event in whose folder a key lies. */
    public static Optional<String> eventOf(String key) {
        String[] parts = key.split("/", 3);
        return key.startsWith(ROOT) && parts.length == 3
                ? Optional.of(parts[1]).filter(EventName::valid)
                : Optional.empty();
    }

    /** A key's name within its event's folder. */
    public static String name(String key) {
        return key.substring(key.indexOf('/', ROOT.length()) + 1);
    }

    /** A folder's marker, or what operating systems leave in folders. */
    public static boolean isLitter(String name) {
        return LITTER.matcher(name).find();
    }

    /** Whether a name that is passed over for its dot is that of a dump, so that its owner must be told. */
    public static boolean isHiddenDump(String name) {
        return HIDDEN_DUMP.matcher(name).matches();
    }

    /** The name of the piece that began with the line of that number. */
    public static String piece(long number) {
        return String.format(Locale.ROOT, "%s%010d.jsonl.zst", Following.FOLDER, number);
    }

    public static boolean isPiece(String name) {
        return PIECE.matcher(name).matches();
    }

    public static boolean isDump(String name) {
        return EventFile.named(name).isEmpty() && !isLitter(name);
    }

    /** Where an event file is, in whatever case its name was written, or else where it belongs. */
    public String key(EventFile eventFile) {
        ObjectStore.Entry present = eventFiles.get(eventFile);
        return present == null ? key(event, eventFile.fileName()) : present.key();
    }

    public boolean isEmpty() {
        return dumps.isEmpty() && eventFiles.isEmpty();
    }

    public Optional<byte[]> read(ObjectStore bucket, EventFile eventFile) {
        return Optional.ofNullable(eventFiles.get(eventFile)).map(entry -> {
            NamedFile.requireSize(eventFile.fileName(), entry.size());
            return bucket.read(entry);
        });
    }

    public Optional<NamedFile> named(ObjectStore bucket, EventFile eventFile) {
        return read(bucket, eventFile).map(content -> new NamedFile(eventFile.fileName(), content));
    }

    /** The settings, unless they are missing or broken, which it is for a build to report. */
    public Optional<Settings> soundSettings(ObjectStore bucket) {
        try {
            return read(bucket, EventFile.SETTINGS).map(json -> Settings.parse(EventFile.SETTINGS.fileName(), json));
        } catch (BadInput e) {
            return Optional.empty();
        }
    }

    /** Dumps do not wait for settings. While those are missing or broken, columns are guessed. */
    public ParseOptions parseOptions(ObjectStore bucket) {
        return ParseOptions.current(soundSettings(bucket).map(Settings::columns).orElse(Map.of()));
    }

    public Erasures erasures(ObjectStore bucket, EventFile list) {
        return read(bucket, list).map(Erasures::parse).orElse(Erasures.NONE);
    }

    public Corrections corrections(ObjectStore bucket) {
        return named(bucket, EventFile.CORRECTIONS).map(Corrections::parse).orElse(Corrections.NONE);
    }

    /** Equal for two listings exactly when they hold the same files besides the dumps. */
    public String eventFilesFingerprint() {
        return Digest.of(eventFiles.values().stream()
                .map(entry -> List.of(entry.key(), entry.etag()))
                .toList());
    }
}
