package hinterland.pipeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hinterland.base.BadInput;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import org.apache.commons.io.input.NullInputStream;
import org.junit.jupiter.api.Test;

class DeadlineStreamTest {
    private static final Duration ALLOWANCE = Duration.ofMinutes(14);

    private long seconds;
    private long worked = 5000;

    @Test
    void aFileThatFitsIsReadToItsEnd() throws IOException {
        assertThat(read(830, 1, 0)).isEqualTo(830);
    }

    @Test
    void aFileThatIsFarTooSlowIsRefusedAfterAMinute() {
        assertThatThrownBy(() -> read(3600, 1, 0))
                .isInstanceOf(BadInput.class)
                .hasMessageContainingAll("a.bz2", "about 60 minutes", "Split it");
        assertThat(seconds).isEqualTo(61);
    }

    @Test
    void oneThatIsALittleTooSlowIsRefusedWhenTimeIsUp() {
        assertThatThrownBy(() -> read(900, 1, 0)).isInstanceOf(BadInput.class);
        assertThat(seconds).isEqualTo(ALLOWANCE.toSeconds() + 1);
    }

    @Test
    void aSlowStoreIsNotBlamedOnTheFile() throws IOException {
        assertThat(read(3600, 1, 2)).isEqualTo(3600);
    }

    /** Each byte takes some seconds to parse, and some in which a store is awaited. */
    private int read(int size, int parsing, int waiting) throws IOException {
        int count = 0;
        try (var in = new DeadlineStream(
                new NullInputStream(size),
                "a.bz2",
                size,
                ALLOWANCE,
                () -> Instant.ofEpochSecond(seconds),
                () -> Duration.ofSeconds(worked))) {
            for (; in.read() >= 0; count++) {
                worked += parsing;
                seconds += parsing + waiting;
            }
        }
        return count;
    }
}
