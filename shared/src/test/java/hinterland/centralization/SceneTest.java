package hinterland.centralization;

import static java.util.Collections.nCopies;
import static org.assertj.core.api.Assertions.assertThat;

import hinterland.places.Gazetteer;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SceneTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            humo sobre Temuco          | 5  | 4  | CL-AR
            humo sobre Temuco          | 4  | 0  |
            humo sobre Temuco          | 20 | 20 |
            mucho humo #IncendioTemuco | 10 | 0  | CL-AR
            mucho humo #incendiotemuco | 10 | 0  | CL-AR
            gracias @Temuco            | 10 | 0  |
            habla Rosa Coronel         | 10 | 0  |
            humo en Coronel            | 10 | 0  | CL-BI
            humo en Puerto Montt       | 10 | 0  | CL-LL
            """)
    void mostOfTheTweetsWithAPlaceAndOneInTwentyOfAll(String text, int times, int ofArica, String scene) {
        List<String> texts = Stream.of(
                        nCopies(times, text),
                        nCopies(ofArica, "sol en Arica"),
                        nCopies(100 - times - ofArica, "qué día"))
                .flatMap(List::stream)
                .toList();

        assertThat(Scene.of(texts, Gazetteer.of("CL")).scene()).isEqualTo(scene);
    }
}
