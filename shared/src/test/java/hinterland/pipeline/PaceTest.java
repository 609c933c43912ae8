package hinterland.pipeline;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hinterland.base.BadInput;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.time.Instant;
import org.apache.commons.io.input.NullInputStream;
import org.junit.jupiter.api.Test;

class PaceTest {
    private static final Duration ALLOWANCE = Duration.ofMinutes(14);

    private long seconds;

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

    /** Each byte takes some seconds to parse, and some to arrive. */
    private int read(int size, int parsing, int arriving) throws IOException {
        InputStream store = new NullInputStream(size) {
            @Override
            protected int processByte() {
                seconds += arriving;
                return 0;
            }
        };
        int count = 0;
        try (var in = new Pace(store, "a.bz2", size, ALLOWANCE, () -> Instant.ofEpochSecond(seconds))) {
            for (; in.read() >= 0; count++) {
                seconds += parsing;
            }
        }
        return count;
    }
}
