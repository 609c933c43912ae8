package hinterland.pipeline;

import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toSet;

import hinterland.events.EventState;
import hinterland.store.Missing;
import hinterland.store.ObjectStore;
import hinterland.uploads.Recipe;
import hinterland.uploads.Shard;
import hinterland.uploads.Uploads;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** Deletes the builds that can never be served again and the shards that nothing uses, so that removed tweets go. */
public final class Sweep {
    private Sweep() {}

    public static Outcome run(Stores stores, String event) {
        // Listed first: whatever is written after this point is not ours to judge.
        List<ObjectStore.Entry> shards = stores.work().list(Shard.folder(event));
        List<ObjectStore.Entry> artifacts = stores.work().list(Artifact.folder(event));
        EventState state = stores.coordinator().state(event);
        long live = state.live() == null ? 0 : state.live().build();
        List<String> spent = artifacts.stream()
                .map(ObjectStore.Entry::key)
                .filter(key -> {
                    long number = Build.owning(stores, key).number();
                    return number <= state.settled() && number != live;
                })
                .collect(toCollection(ArrayList::new));
        // Items go before artifacts, which are all that shows a retry that there was such a build.
        spent.stream()
                .map(key -> Build.owning(stores, key))
                .distinct()
                .forEach(build -> build.buildItems().clear());
        try {
            Predicate<Shard> used = used(stores, event, live, Shard.whole(shards));
            shards.stream()
                    .map(ObjectStore.Entry::key)
                    .filter(key -> !used.test(Shard.owning(key)))
                    .forEach(spent::add);
        } catch (Missing changedUnderUs) {
            stores.queues().sweep(event);
        }
        spent.forEach(stores.work()::delete);
        return Outcome.done("objects", spent.size());
    }

    /** The live build's shards, and the present uploads'. Until one of those is whole, its siblings are its source. */
    private static Predicate<Shard> used(Stores stores, String event, long live, Set<Shard> whole) {
        Uploads uploads = Uploads.list(stores.uploads(), event);
        Recipe recipe = Recipe.current(stores.uploads(), uploads);
        Set<Shard> used = uploads.dumps().stream()
                .map(dump -> Shard.of(event, dump, recipe))
                .collect(toCollection(HashSet::new));
        Set<String> sources = used.stream()
                .filter(shard -> !whole.contains(shard))
                .map(Shard::siblings)
                .collect(toSet());
        if (live > 0) {
            new Build(stores, event, live).plan().parts().forEach(part -> used.add(part.shard()));
        }
        return shard -> used.contains(shard) || sources.contains(shard.siblings());
    }
}
