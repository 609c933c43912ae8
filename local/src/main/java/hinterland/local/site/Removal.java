package hinterland.local.site;

import static java.util.stream.Collectors.joining;

import hinterland.base.BadInput;
import hinterland.base.Problem;
import hinterland.base.store.ObjectStore;
import hinterland.build.Build;
import hinterland.build.Stores;
import hinterland.build.pipeline.Sweep;
import hinterland.build.publish.selections.Selections;
import hinterland.events.EventName;
import hinterland.events.EventState;
import hinterland.events.Following;
import hinterland.events.uploads.EventFile;
import hinterland.events.uploads.EventSetup;
import hinterland.events.uploads.SuppliedAccounts;
import hinterland.events.uploads.Uploads;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Removes one upload from an event, or the whole event. Doing it again finishes what a killed run began. */
public record Removal(Site site, String event) {
    public void ofEvent() {
        site.lock();
        List<String> keys = keys();
        if (keys.isEmpty() && !leftoversRemain()) {
            site.stores().coordinator().existing(event);
        }
        new Selections(site.stores(), event).deleteAll();
        remove(keys);
    }

    /** Takes the upload's name, as the report lists it. */
    public void ofUpload(String name) {
        site.lock();
        List<String> keys = keys();
        if (name.equals(Following.FOLDER) && keys.stream().map(Uploads::name).anyMatch(Uploads::isPiece)) {
            site.withoutCollector(event, () -> {
                remove(keys().stream()
                        .filter(key -> Uploads.isPiece(Uploads.name(key)))
                        .toList());
                return true;
            });
            return;
        } else if (!keys.contains(Uploads.key(event, name)) && !wasCutShort(name)) {
            site.stores().coordinator().existing(event);
            throw new BadInput(Problem.NO_SUCH_UPLOAD.of(
                    event, name, keys.stream().map(Uploads::name).collect(joining(", "))));
        }
        Optional<EventFile> eventFile = EventFile.named(name);
        if (eventFile.filter(Set.of(EventFile.ERASED, EventFile.GONE)::contains).isPresent()) {
            throw new BadInput(Problem.ERASURES_STAY.of(name));
        } else if (eventFile.equals(Optional.of(EventFile.REGIONS))) {
            requireRegionsUnused();
        }
        remove(List.of(Uploads.key(event, name)));
    }

    private void remove(List<String> keys) {
        site.stores().uploads().delete(keys);
        site.finishRemoving(event, Problem.NOT_REBUILT::of);
    }

    private List<String> keys() {
        if (!EventName.valid(event)) {
            site.stores().coordinator().existing(event);
        }
        return site.stores().uploads().list(Uploads.key(event, "")).stream()
                .map(ObjectStore.Entry::key)
                .toList();
    }

    private boolean leftoversRemain() {
        return site.keepsDeletedRows() || !Sweep.spent(site.stores(), event).isEmpty();
    }

    /** Whether the upload is gone from the folder, but a build that is stored still has it or may have. */
    private boolean wasCutShort(String name) {
        Stores stores = site.stores();
        EventState state = stores.coordinator().state(event);
        if (EventFile.named(name).isPresent()) {
            return state.activity() != null || leftoversRemain();
        }
        return leftoversRemain()
                || (state.live() != null
                        && Build.live(stores, event).plan().shards().stream()
                                .anyMatch(shard -> shard.name().equals(name)));
    }

    /** The hub and the supplied accounts may name regions that only the regions file defines. */
    private void requireRegionsUnused() {
        ObjectStore bucket = site.stores().uploads();
        Uploads uploads = Uploads.list(bucket, event);
        try {
            uploads.soundSettings(bucket)
                    .map(settings -> EventSetup.of(settings, Optional.empty()))
                    .ifPresent(setup -> uploads.named(bucket, EventFile.ACCOUNTS)
                            .ifPresent(file -> SuppliedAccounts.read(file, setup.gazetteer(), row -> {})));
        } catch (BadInput e) {
            throw new BadInput(Problem.REGIONS_NEEDED.of(e.coded()), e);
        }
    }
}
