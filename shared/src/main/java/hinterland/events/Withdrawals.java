package hinterland.events;

import hinterland.base.Hash;
import hinterland.base.Json;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.LongStream;

/**
 * The keys of the posts and accounts that a collector has seen go since a build was planned. Builds of a large event are
 * far apart, so readers leave Bluesky's out at once. They are an item of that build, and go with it.
 */
public record Withdrawals(Set<Long> keys) {
    private static final String ITEM = "withdrawals";

    static Withdrawals of(BuildItems build) {
        byte[] stored = build.find(List.of(ITEM)).get(ITEM);
        return stored == null ? new Withdrawals(Set.of()) : Json.read(stored, Withdrawals.class);
    }

    /** Tells the live build, and any that is on its way. Only the event's collector may, after it has changed the uploads. */
    public static void add(BuildCoordinator coordinator, String event, List<Long> gone) {
        if (gone.isEmpty()) {
            return;
        }
        EventState state = coordinator.state(event);
        boolean begun =
                state.status(coordinator.clock().instant()) == Status.BUILDING && !state.isSpent(state.counter());
        LongStream.concat(state.buildsInUse(), begun ? LongStream.of(state.counter()) : LongStream.empty())
                .distinct()
                .mapToObj(number -> new BuildItems(coordinator.table(), event, number))
                .forEach(build -> {
                    Set<Long> keys = new TreeSet<>(of(build).keys());
                    keys.addAll(gone);
                    build.put(Map.of(ITEM, Json.bytes(new Withdrawals(keys))));
                });
    }

    /** Whether the post at that {@code at://} address has gone, or the account in it has. */
    boolean has(String uri) {
        return keys.contains(Hash.of(uri)) || keys.contains(Hash.of(uri.split("/", -1)[2]));
    }
}
