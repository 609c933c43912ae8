package hinterland.uploads;

import hinterland.base.BadInput;
import hinterland.events.EventName;
import hinterland.settings.Settings;
import hinterland.store.ObjectStore;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** An event's folder in the users' bucket, as one listing saw it. */
public record Uploads(String event, List<ObjectStore.Entry> dumps, Map<Companion, ObjectStore.Entry> companions) {
    private static final String ROOT = "uploads/";
    private static final Pattern LITTER =
            Pattern.compile("(?:^|/)(?:\\.|__MACOSX/|Thumbs\\.db$|desktop\\.ini$|~\\$)|/$|^$");

    public static Uploads list(ObjectStore bucket, String event) {
        List<ObjectStore.Entry> dumps = new ArrayList<>();
        Map<Companion, ObjectStore.Entry> companions = new EnumMap<>(Companion.class);
        for (ObjectStore.Entry entry : bucket.list(key(event, ""))) {
            Optional<Companion> companion = Companion.named(name(entry.key()));
            if (companion.isPresent()) {
                companions.put(companion.get(), entry);
            } else if (isDump(name(entry.key()))) {
                dumps.add(entry);
            }
        }
        return new Uploads(event, dumps, companions);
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

    public static boolean isDump(String name) {
        return Companion.named(name).isEmpty() && !isLitter(name);
    }

    /** Where a companion is, in whatever case its name was written, or else where it belongs. */
    public String key(Companion companion) {
        ObjectStore.Entry present = companions.get(companion);
        return present == null ? key(event, companion.fileName()) : present.key();
    }

    public boolean isEmpty() {
        return dumps.isEmpty() && companions.isEmpty();
    }

    public Optional<byte[]> read(ObjectStore bucket, Companion companion) {
        return Optional.ofNullable(companions.get(companion)).map(bucket::read);
    }

    public Optional<Setup.Named> named(ObjectStore bucket, Companion companion) {
        return read(bucket, companion).map(content -> new Setup.Named(companion.fileName(), content));
    }

    /** The settings, unless they are missing or broken, which it is for a build to report. */
    public Optional<Settings> soundSettings(ObjectStore bucket) {
        try {
            return read(bucket, Companion.SETTINGS).map(json -> Settings.parse(Companion.SETTINGS.fileName(), json));
        } catch (BadInput e) {
            return Optional.empty();
        }
    }

    /** Equal for two listings exactly when they hold the same files. */
    public String fingerprint() {
        return Digest.of(Stream.concat(dumps.stream(), companions.values().stream())
                .map(entry -> List.of(entry.key(), entry.etag()))
                .toList());
    }
}
