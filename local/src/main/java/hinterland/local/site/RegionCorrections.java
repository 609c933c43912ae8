package hinterland.local.site;

import hinterland.base.BadInput;
import hinterland.base.Problem;
import hinterland.base.store.ObjectStore;
import hinterland.build.Build;
import hinterland.events.uploads.Corrections;
import hinterland.events.uploads.Uploads;
import hinterland.geography.places.Gazetteer;
import hinterland.geography.places.RegionIndex;
import java.io.IOException;
import java.util.List;
import java.util.function.UnaryOperator;

/** Lists, makes and undoes an event's {@link Corrections}. Each change is one build. */
public record RegionCorrections(Site site, String event, Progress progress) {
    public Corrections list() {
        site.stores().coordinator().existing(event);
        ObjectStore bucket = site.stores().uploads();
        return Uploads.list(bucket, event).corrections(bucket);
    }

    /** Makes all of them, or none if one is unsound. */
    public void make(List<Corrections.Correction> corrections) throws IOException {
        site.lock();
        site.stores().coordinator().existing(event);
        Gazetteer gazetteer = Build.live(site.stores(), event).setup().gazetteer();
        for (Corrections.Correction one : corrections) {
            if (RegionIndex.of(gazetteer.supplied(one.region())) == RegionIndex.NOWHERE) {
                throw new BadInput(Problem.NO_SUCH_REGION.of(one.region()));
            }
        }
        rebuild(made -> made.plus(corrections));
    }

    public void undo(String id) throws IOException {
        site.lock();
        if (list().corrections().stream().noneMatch(one -> one.id().equals(id))) {
            throw new BadInput(Problem.NO_SUCH_CORRECTION.of());
        }
        rebuild(made -> made.without(one -> one.id().equals(id)));
    }

    private void rebuild(UnaryOperator<Corrections> change) throws IOException {
        try (var update = new EventUpdate(site, event)) {
            update.correct(change).run(progress);
        }
        site.requireBuilt(event);
    }
}
