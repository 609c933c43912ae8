package hinterland.local.site;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import hinterland.base.BadInput;
import hinterland.base.Json;
import hinterland.base.store.Damaged;
import hinterland.base.store.Missing;
import hinterland.base.store.ObjectStore;
import hinterland.build.Stores;
import hinterland.build.pipeline.InterestModels;
import hinterland.events.EventState;
import hinterland.events.identity.Erasures;
import hinterland.events.settings.Settings;
import hinterland.events.uploads.Corrections;
import hinterland.events.uploads.EventFile;
import hinterland.events.uploads.EventSetup;
import hinterland.events.uploads.NamedFile;
import hinterland.events.uploads.SuppliedAccounts;
import hinterland.events.uploads.Uploads;
import hinterland.geography.places.Gazetteer;
import hinterland.interest.QueryLog;
import java.io.IOException;
import java.util.EnumSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * What one run does to the files of an event that are not dumps. A stack has no lock, so each is made from the versions
 * that are there as it is stored, and what a colleague did meanwhile stays.
 *
 * @param given the files that the user brings
 * @param setting applied to the settings, after any new file of them is read
 * @param correcting likewise to the corrections, if they change
 */
record EventFileChanges(
        Stores stores,
        Map<EventFile, NamedFile> given,
        UnaryOperator<Settings> setting,
        @Nullable String country,
        @Nullable UnaryOperator<Corrections> correcting) {

    /** Returns the settings that would result. Throws {@link BadInput} if any file would be unsound. */
    Settings check(Uploads uploads) throws IOException {
        Settings settings = settings(uploads);
        Gazetteer gazetteer =
                EventSetup.of(settings, latest(EventFile.REGIONS, uploads)).gazetteer();
        latest(EventFile.ACCOUNTS, uploads).ifPresent(file -> SuppliedAccounts.read(file, gazetteer, row -> {}));
        corrections(uploads);
        new InterestModels(stores).read(settings.interestModel());
        NamedFile queries = given.get(EventFile.QUERIES);
        if (queries != null) {
            QueryLog.read(queries.name(), queries.open());
        }
        erasures(uploads);
        return settings;
    }

    void store(Uploads uploads) {
        Set<EventFile> changed = EnumSet.of(EventFile.SETTINGS);
        changed.addAll(given.keySet());
        if (correcting != null) {
            changed.add(EventFile.CORRECTIONS);
        }
        ObjectStore bucket = stores.uploads();
        for (EventFile file : changed) {
            bucket.update(uploads.key(file), any -> content(file, Uploads.list(bucket, uploads.event())));
        }
        // An erasure may have ended between our reading of its list and our writing.
        Erasures erased =
                Missing.retrying(ObjectStore.WRITE_ATTEMPTS, () -> erasures(Uploads.list(bucket, uploads.event())));
        if (changed.size() > 1 && !erased.lines().isEmpty()) {
            new AccountRemoval(erased).fromStored(bucket, uploads.event());
        }
    }

    private byte[] content(EventFile file, Uploads uploads) {
        return switch (file) {
            case SETTINGS -> Json.bytes(settings(uploads));
            case ERASED -> erasures(uploads).toBytes();
            case ACCOUNTS, CORRECTIONS -> {
                NamedFile made = file == EventFile.CORRECTIONS && correcting != null
                        ? new NamedFile(file.fileName(), Json.bytes(corrections(uploads)))
                        : requireNonNull(given.get(file));
                Erasures erased = erasures(uploads);
                yield erased.lines().isEmpty() ? made.content() : new AccountRemoval(erased).from(file, made);
            }
            case REGIONS, QUERIES, GONE -> requireNonNull(given.get(file)).content();
        };
    }

    private Optional<NamedFile> latest(EventFile file, Uploads uploads) {
        return Optional.ofNullable(given.get(file)).or(() -> uploads.named(stores.uploads(), file));
    }

    /** A new settings file replaces the old one, but need not repeat the country. */
    private Settings settings(Uploads uploads) {
        NamedFile json = latest(EventFile.SETTINGS, uploads)
                .orElse(new NamedFile(EventFile.SETTINGS.fileName(), "{}".getBytes(UTF_8)));
        Settings settings = setting.apply(Settings.parse(json.name(), json.content()));
        return settings.in(Optional.ofNullable(country)
                .or(() -> Optional.ofNullable(settings.country()))
                .or(() -> Optional.ofNullable(
                                stores.coordinator().state(uploads.event()).live())
                        .map(EventState.Live::country))
                .orElseThrow(() -> new BadInput("The event \"" + uploads.event()
                        + "\" needs a country. Add its two-letter code, as in --country CL.")));
    }

    private Corrections corrections(Uploads uploads) {
        Corrections made =
                latest(EventFile.CORRECTIONS, uploads).map(Corrections::parse).orElse(Corrections.NONE);
        return correcting == null ? made : correcting.apply(made);
    }

    /** A new list of erasures adds to the old one, or replaces one that is lost for good. */
    private Erasures erasures(Uploads uploads) {
        Optional<Erasures> more =
                Optional.ofNullable(given.get(EventFile.ERASED)).map(file -> Erasures.parse(file.content()));
        try {
            return StoredErasures.of(stores, uploads).plus(more.orElse(Erasures.NONE));
        } catch (Damaged lost) {
            return more.orElseThrow(() -> lost);
        }
    }
}
