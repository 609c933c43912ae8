package hinterland.base;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class BinaryWriterTest {
    @Property(tries = 300, seed = "1")
    void whatIsPackedComesBack(
            @ForAll long number, @ForAll char[] characters, @ForAll int[] numbers, @ForAll float real) {
        String text = new String(characters);
        var in = new BinaryReader(new BinaryWriter(0)
                .text(text)
                .number(number)
                .text(null)
                .numbers(numbers)
                .real(real)
                .text("ñ\0")
                .text("\ud83d")
                .toBytes());

        assertThat(in.text()).isEqualTo(text);
        assertThat(in.number()).isEqualTo(number);
        assertThat(in.textOrNull()).isNull();
        assertThat(in.numbers()).isEqualTo(numbers);
        assertThat(in.real()).isEqualTo(real);
        assertThat(List.of(in.text(), in.text())).containsExactly("ñ\0", "\ud83d");
    }
}
