package hinterland.timelines;

import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import java.util.List;

/** The tweets and authors that a query leaves out. A dropped tweet takes its twins with it: those with its text or its link. */
final class Exclusions {
    private final IntSet ids = new IntOpenHashSet();
    private final IntSet handles = new IntOpenHashSet();
    private final IntSet textsAndLinks = new IntOpenHashSet();
    private final List<String> unmatched;

    Exclusions(Query query, Pool pool) {
        for (String name : query.exclude()) {
            ids.add(PoolEntry.idKey(name));
            handles.add(handleKey(name));
        }
        IntSet matched = new IntOpenHashSet();
        for (PoolEntry entry : ids.isEmpty() ? List.<PoolEntry>of() : pool.entries()) {
            if (ids.contains(entry.id())) {
                matched.add(entry.id());
                if (!query.repeats()) {
                    textsAndLinks.add(entry.text());
                    textsAndLinks.add(entry.link());
                }
            }
            if (handles.contains(entry.handle())) {
                matched.add(entry.handle());
            }
        }
        unmatched = query.exclude().stream()
                .filter(name -> !matched.contains(PoolEntry.idKey(name)) && !matched.contains(handleKey(name)))
                .distinct()
                .toList();
    }

    private static int handleKey(String name) {
        return PoolEntry.handleKey(name.replaceFirst("^@", ""));
    }

    boolean drop(PoolEntry entry) {
        return ids.contains(entry.id()) || handles.contains(entry.handle()) || entry.isTwinOf(textsAndLinks);
    }

    /** Those that name nothing in the pool. */
    List<String> unmatched() {
        return unmatched;
    }
}
