package hinterland.base;

import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.Function;

/**
 * A function that remembers its latest answers, one to a slot, for work that is done for each tweet on every core. A
 * cache that ranks its entries would cost more than most of these answers do.
 */
public final class Recent<K, V> implements Function<K, V> {
    private static final int USUAL_SLOTS = 1 << 14;

    private record CachedValue<K, V>(K key, V value) {}

    private final AtomicReferenceArray<CachedValue<K, V>> answers;
    private final Function<K, V> function;

    public Recent(Function<K, V> function) {
        this(USUAL_SLOTS, function);
    }

    public Recent(int slots, Function<K, V> function) {
        this.answers = new AtomicReferenceArray<>(slots);
        this.function = function;
    }

    @Override
    public V apply(K key) {
        int slot = Math.floorMod(Hash.of(0, key.hashCode()), answers.length());
        CachedValue<K, V> answer = answers.get(slot);
        if (answer == null || !answer.key().equals(key)) {
            answer = new CachedValue<>(key, function.apply(key));
            answers.lazySet(slot, answer);
        }
        return answer.value();
    }
}
