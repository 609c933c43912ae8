package hinterland.deployment;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hinterland.base.BadInput;
import hinterland.base.store.Missing;
import hinterland.base.store.ObjectStore;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What stages count on in an {@link ObjectStore}. Tests share a store, and each has a prefix of its own. */
interface ObjectStoreContract {
    /** More than one part of an upload to S3. */
    int LARGE = 9 << 20;

    ObjectStore objects();

    static byte[] noise(int size) {
        byte[] bytes = new byte[size];
        new Random(size).nextBytes(bytes);
        return bytes;
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 8 << 20, LARGE})
    default void objectsComeBackWhole(int size) {
        objects().write("whole/" + size, noise(size));

        assertThat(Arrays.equals(objects().read("whole/" + size), noise(size))).isTrue();
        assertThat(objects().find("whole/" + size).orElseThrow().size()).isEqualTo(size);
    }

    @Test
    default void listingsHoldExactlyThePrefixInOrder() {
        List<String> keys =
                List.of("listed/100%", "listed/B", "listed/a b", "listed/a+b", "listed/a/b?c#d", "listed/ñ&<");
        Stream.concat(keys.stream(), Stream.of("listed", "listed0"))
                .forEach(key -> objects().write(key, key.getBytes(UTF_8)));

        List<ObjectStore.Entry> listed = objects().list("listed/");

        assertThat(listed).extracting(ObjectStore.Entry::key).isEqualTo(keys);
        assertThat(listed)
                .allSatisfy(entry ->
                        assertThat(objects().read(entry)).asString(UTF_8).isEqualTo(entry.key()));
        assertThat(objects().find("listed/a")).isEmpty();
    }

    @Test
    default void aReplacedOrDeletedVersionIsMissing() {
        objects().write("versions/a", noise(5));
        ObjectStore.Entry first = objects().find("versions/a").orElseThrow();

        objects().write("versions/a", noise(5));
        assertThat(objects().find("versions/a")).contains(first);
        objects().write("versions/a", new byte[5]);
        assertThatThrownBy(() -> objects().read(first)).isInstanceOf(Missing.class);

        objects().delete("versions/a");
        objects().delete("versions/a");
        assertThatThrownBy(() -> objects().read(first)).isInstanceOf(Missing.class);
        assertThatThrownBy(() -> objects().read("versions/a")).isInstanceOf(Missing.class);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, LARGE})
    default void aWriteThatFailsChangesNothing(int size) {
        objects().write("failing/a", noise(3));

        assertThatThrownBy(() -> objects().put("failing/a", out -> {
                    out.write(new byte[size]);
                    throw new BadInput("refused");
                }))
                .isInstanceOf(BadInput.class);

        assertThat(objects().read("failing/a")).isEqualTo(noise(3));
    }

    @ParameterizedTest
    @ValueSource(ints = {5, LARGE})
    default void onlyTheExpectedVersionIsReplaced(int size) {
        String key = "swapped/" + size;
        String etag = objects().replace(key, Optional.empty(), out -> out.write(noise(size)));
        Optional<ObjectStore.Entry> first = objects().find(key);
        assertThat(first.orElseThrow().etag()).isEqualTo(etag);
        objects().replace(key, first, out -> out.write(noise(6)));

        assertThatThrownBy(() -> objects().replace(key, first, out -> out.write(noise(size))))
                .isInstanceOf(Missing.class);
        assertThatThrownBy(() -> objects().replace(key, Optional.empty(), out -> out.write(noise(size))))
                .isInstanceOf(Missing.class);
        assertThat(objects().read(key)).isEqualTo(noise(6));
    }
}
