package hinterland.interest;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class VerdictsTest {
    @Test
    void itKeepsVerdictsUpToItsCapacityAndKnowsNothingOfTheRest() {
        var verdicts = new Verdicts(64);
        LongStream.rangeClosed(1, 500).forEach(hash -> verdicts.put(hash, hash % 3 == 0));

        for (long hash = 1; hash <= 500; hash++) {
            assertThat(verdicts.get(hash)).isEqualTo(hash <= 64 ? Boolean.valueOf(hash % 3 == 0) : null);
        }
    }
}
