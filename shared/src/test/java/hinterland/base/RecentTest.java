package hinterland.base;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RecentTest {
    @Test
    void aRepeatIsRememberedAndAKeyWithTheSameHashIsNotMistakenForIt() {
        List<String> asked = new ArrayList<>();
        var shout = new Recent<String, String>(key -> {
            asked.add(key);
            return key + "!";
        });

        assertThat(Stream.of("Aa", "Aa", "BB").map(shout)).containsExactly("Aa!", "Aa!", "BB!");
        assertThat(asked).containsExactly("Aa", "BB");
    }
}
