package hinterland.events;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import hinterland.base.store.Missing;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Keeps the decoded items of live builds, which are immutable, so that a warm request reads only the pointer. */
public final class BuildItemCache {
    private static final long MOST_STORED_BYTES = 48 << 20;

    private record Address(String event, long build, String name) {}

    private record Decoded(Object value, int bytes) {}

    private final Cache<Address, Decoded> cache = Caffeine.newBuilder()
            .executor(Runnable::run)
            .maximumWeight(MOST_STORED_BYTES)
            .<Address, Decoded>weigher((address, decoded) -> decoded.bytes())
            .build();

    /** These do change, so they are read again after a while. */
    private final Cache<BuildItems, Withdrawals> withdrawals = Caffeine.newBuilder()
            .executor(Runnable::run)
            .expireAfterWrite(Duration.ofSeconds(30))
            .build();

    /** Whether a tweet has gone since the build. Only Bluesky announces that, so no other tweet costs a read. */
    public boolean withdrawn(BuildItems build, String id) {
        return id.startsWith("at://") && withdrawals.get(build, Withdrawals::of).has(id);
    }

    /** The items in the order of their names. Throws {@link Missing} if the build has been swept away. */
    public <T> List<T> get(BuildItems buildItems, List<String> names, Class<T> type, Function<byte[], T> decode) {
        List<Address> addresses = names.stream()
                .map(name -> new Address(buildItems.event(), buildItems.build(), name))
                .toList();
        Map<Address, Decoded> found = new HashMap<>(cache.getAllPresent(addresses));
        List<String> absent = addresses.stream()
                .filter(address -> !found.containsKey(address))
                .map(Address::name)
                .distinct()
                .toList();
        if (!absent.isEmpty()) {
            buildItems.find(absent).forEach((name, bytes) -> {
                var address = new Address(buildItems.event(), buildItems.build(), name);
                var decoded = new Decoded(decode.apply(bytes), bytes.length);
                cache.put(address, decoded);
                found.put(address, decoded);
            });
        }
        return addresses.stream()
                .map(address -> Optional.ofNullable(found.get(address))
                        .map(decoded -> type.cast(decoded.value()))
                        .orElseThrow(() -> new Missing(address.name())))
                .toList();
    }
}
