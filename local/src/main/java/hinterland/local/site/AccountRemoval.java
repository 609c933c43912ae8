package hinterland.local.site;

import hinterland.base.Json;
import hinterland.base.store.Missing;
import hinterland.base.store.ObjectStore;
import hinterland.events.identity.AccountKey;
import hinterland.events.identity.Erasures;
import hinterland.events.uploads.Corrections;
import hinterland.events.uploads.EventFile;
import hinterland.events.uploads.NamedFile;
import hinterland.events.uploads.SuppliedAccounts;
import hinterland.events.uploads.Uploads;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/**
 * Takes erased accounts out of the user's table of accounts and the corrections. A file that names none keeps its bytes.
 *
 * @param ownLocations picks, of the corrected locations, those that only these accounts give
 */
record AccountRemoval(Predicate<AccountKey> accounts, UnaryOperator<Set<String>> ownLocations) {
    AccountRemoval(Erasures erased) {
        this(erased::lists, locations -> Set.of());
    }

    byte[] from(EventFile kind, NamedFile file) {
        if (kind == EventFile.ACCOUNTS) {
            return SuppliedAccounts.without(file, accounts).orElse(file.content());
        }
        Corrections placed = Corrections.parse(file);
        Set<String> own = ownLocations.apply(placed.locations());
        Corrections kept = placed.without(one -> one.names(accounts) || own.contains(one.listedAs()));
        return kept.equals(placed) ? file.content() : Json.bytes(kept);
    }

    void fromStored(ObjectStore bucket, String event) {
        for (EventFile kind : List.of(EventFile.ACCOUNTS, EventFile.CORRECTIONS)) {
            Missing.retrying(ObjectStore.WRITE_ATTEMPTS, () -> rewrite(bucket, Uploads.list(bucket, event), kind));
        }
    }

    /** Returns the file's new etag, if it named any. */
    private Optional<String> rewrite(ObjectStore bucket, Uploads uploads, EventFile kind) {
        Optional<ObjectStore.Entry> version =
                Optional.ofNullable(uploads.eventFiles().get(kind));
        return uploads.named(bucket, kind)
                .flatMap(file -> Optional.of(from(kind, file)).filter(kept -> !Arrays.equals(kept, file.content())))
                .map(kept -> bucket.replace(uploads.key(kind), version, out -> out.write(kept)));
    }
}
