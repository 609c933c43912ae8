package hinterland.base.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TokenizerTest {
    @Test
    void foldsCaseAndAccentsAndLeavesOutMentionsAndLinks() {
        assertThat(Tokenizer.of("¡Ñuñoa VOTÓ! @ana_1 #Eleccio\u0301n https://example.org/a 🇨🇱 día2"))
                .containsExactly("nunoa", "voto", "#eleccion", "dia2");
    }

    @Test
    void cutsUnspacedScriptsIntoWordsWhereverTheyStand() {
        assertThat(Tokenizer.of("今ボランティアの受付 now")).containsExactly("今", "ボランティア", "の", "受付", "now");
        assertThat(Tokenizer.of("在学校等待志愿者")).contains("学校", "等待");
        assertThat(Tokenizer.of("น้ำท่วมโรงเรียน")).contains("โรงเรียน");
    }

    @ParameterizedTest
    @CsvSource({
        "Kızılay,KIZILAY",
        "Łódź,lodz",
        "Straße,STRASSE",
        "'10,000 1.127 y 1,250,000',10000 1127 y 1250000",
        "'7.2, 3,1416',7 2 3 1416",
        "εκλογές,ΕΚΛΟΓΕΣ",
        "bão lụt Đà Nẵng,bao lut da nang",
        "Ещё,еще",
        "کمک ملی,كمك ملي",
        "الإِغَاثـــة,الاغاثة",
        "שָׁלוֹם,שלום"
    })
    void theWaysToTypeAWordMeet(String one, String other) {
        assertThat(Tokenizer.of(one)).isEqualTo(Tokenizer.of(other));
    }

    @Test
    void aWordIsShownWithItsAccents() {
        Vocabulary vocabulary = Vocabulary.of(List.of("Un AÑO más", "ΣΕΙΣΜΌΣ, İzmir'de yardım", "otro ano"));

        assertThat(Arrays.stream(WordKeys.of(Tokenizer.of("ano σεισμος izmir yardim nadie")))
                        .mapToObj(key -> vocabulary.word(key).orElse("-")))
                .containsExactly("AÑO", "ΣΕΙΣΜΌΣ", "İzmir", "yardım", "-");
    }

    @Test
    void aNameUsuallyHasACapital() {
        Vocabulary vocabulary =
                Vocabulary.of(List.of("Straße Ada #adanow", "Rain for Ada #AdaNow", "more rain, says Sam Roe"));

        assertThat(Arrays.stream(WordKeys.of(Tokenizer.of("ada rain sam roe"))).mapToObj(vocabulary::isName))
                .containsExactly(true, false, false, true);
        assertThat(vocabulary.word(WordKeys.of(Tokenizer.of("#adanow"))[0])).contains("#AdaNow");
    }

    @Test
    void aPieceOfALinkOrOfAHandleIsNoWord() {
        Vocabulary vocabulary =
                Vocabulary.of(List.of("news at gazette.example/rent by @ana.soto.example", "rent news"));

        assertThat(Arrays.stream(WordKeys.of(Tokenizer.of("news rent gazette soto")))
                        .mapToObj(key -> vocabulary.word(key).orElse("-")))
                .containsExactly("news", "rent", "-", "-");
    }

    @Test
    void aModelsWordsStayAsItStoredThem() {
        assertThat(Tokenizer.forModels("今ボランティア Kızılay εκλογές Ñuñoa សាលារៀននិងស្ពាន"))
                .containsExactly("今ボ", "ラン", "ティ", "ア", "kızılay", "εκλογές", "nunoa", "សាលារៀននិងស្ពាន");
    }

    @Test
    void aCodeIsWhatStoredModelsHoldAndAKeyPartsWordsThatShareOne() {
        WordList words = Tokenizer.of("an c0 a b c d e f g h ÁN");

        assertThat(words.code(0)).isEqualTo(words.code(1)).isEqualTo("an".hashCode());
        assertThat(words.key(10)).isEqualTo(Tokenizer.of("an").key(0)).isNotEqualTo(words.key(1));
    }
}
