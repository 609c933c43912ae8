package hinterland.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SearchTest {
    private static Shell shell;

    @BeforeAll
    static void build(@TempDir Path folder) throws IOException {
        shell = new Shell(folder);
        Path needles = shell.write("needles.csv", """
                tweet_id,screen_name,location,created_at,text
                a,ana,"Temuco, Chile",2012-10-28T13:00:00Z,Se cortó el puente Ñirehuao esta tarde
                b,beto,"Arica, Chile",2012-10-28T14:00:00Z,En #Ñirehuao no queda ningún puente 🌉
                c,cata,"Arica, Chile",2012-10-28T15:00:00Z,Los puentes siguen en pie dice @Ana
                d,dai,"Temuco, Chile",2012-10-28T16:00:00Z,今日は投票所が混んでいます
                e,eva,"Temuco, Chile",2012-10-28T17:00:00Z,<b>100% de las mesas</b> & 'nada' más
                """);
        shell.run("run", shell.dump("hay.csv", 0, 90), needles, "--event", "e", "--country", "CL");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            PUENTE nirehuao   | a b
            "puente Ñirehuao" | a
            “puente ñirehuao” | a
            "nirehuao puente" | ``
            `#nirehuao`       | b
            puent             | ``
            @ANA.             | a c
            🌉                | b
            票所              | d
            %                 | e
            ');--             | ``
            """)
    void findsWholeWordsPhrasesHandlesAndSigns(String typed, String expected) {
        assertThat(String.join(" ", ids("--q", typed, "--order", "time"))).isEqualTo(expected);
    }

    @Test
    void balancesTheMatchesAndKeepsToTheWindow() {
        JsonNode found = shell.json("timeline", "e", "--q", "saluda", "--size", 3);
        assertThat(found.path("matches").asInt()).isEqualTo(90);
        assertThat(found.path("regionsHeard").asInt()).isEqualTo(3);
        assertThat(ids("--q", "puente", "--from", "2012-10-28T13:30:00Z")).containsExactly("b");
    }

    @Test
    void pinsComeFirstOnceAndUseUpTheirRegionsSlots() {
        assertThat(ids("--pin", "c,a", "--size", 200, "--method", "popular"))
                .startsWith("c", "a")
                .hasSize(95)
                .doesNotHaveDuplicates();
        JsonNode timeline = shell.json("timeline", "e", "--pin", "b,a,none", "--size", 3);
        assertThat(timeline.path("tweets").findValuesAsText("region")).containsExactly("CL-AP", "CL-AR", "CL-RM");
        assertThat(timeline.at("/notes/0/code").asText()).isEqualTo("not_pinned");
        assertThat(shell.attempt("timeline", "e", "--pin", "a,b", "--size", 1).err())
                .contains("more than the size");
    }

    @Test
    void aSelectionNeedsNoBuildOutlivesOneAndLosesWhatIsErased() throws IOException {
        shell.run("run", shell.dump("first.csv", 0, 30), "--event", "desk", "--country", "CL");
        long build = shell.json("report", "desk").path("build").asLong();
        shell.run("select", "desk", "front page", "--pin", "t17,t4,t9", "--size", 3);
        assertThat(shell.json("report", "desk").path("build").asLong()).isEqualTo(build);

        shell.run("run", shell.dump("second.csv", 30, 30), "--event", "desk");
        assertThat(selected()).containsExactly("t17", "t4", "t9");
        shell.run("erase", "desk", "u4");
        assertThat(selected()).containsExactly("t17", "t9");

        Path page = shell.folder().resolve("page.html");
        shell.run("report", "desk", "--html", page, "--selection", "front page");
        assertThat(page).content(UTF_8).contains("\"selection\":\"front page\"");
        shell.run("select", "desk", "front page", "--delete");
        assertThat(shell.attempt("timeline", "desk", "--selection", "front page")
                        .err())
                .contains("has not been saved");
    }

    @Test
    void aKeyPinsItsOwnTweetWhereTwoTablesShareRowNumbers() throws IOException {
        String header = "id,screen_name,text\n";
        shell.run(
                "run",
                shell.write("one.csv", header + "1,ana,la primera mesa abre a las ocho\n"),
                shell.write("two.csv", header + "1,beto,otra mesa cierra a las seis\n"),
                "--event",
                "rows",
                "--country",
                "CL");
        JsonNode tweets = shell.json("timeline", "rows").path("tweets");
        assertThat(tweets)
                .hasSize(2)
                .allSatisfy(tweet -> assertThat(shell.json(
                                        "timeline",
                                        "rows",
                                        "--size",
                                        1,
                                        "--pin",
                                        tweet.path("key").asText())
                                .at("/tweets/0/text"))
                        .isEqualTo(tweet.path("text")));
    }

    @Test
    void theFragmentIsInert() {
        assertThat(shell.run("timeline", "e", "--pin", "e", "--size", 1, "--format", "html"))
                .contains("&lt;b&gt;100% de las mesas&lt;/b&gt; &amp; 'nada'", "@eva", "2012-10-28 14:00 GMT-3")
                .doesNotContain("<b>", "<script", "src=");
    }

    private static List<String> selected() {
        return idsOf(shell.json("timeline", "desk", "--selection", "front page"));
    }

    private static List<String> ids(Object... options) {
        return idsOf(shell.json(
                Stream.concat(Stream.of("timeline", "e"), Stream.of(options)).toArray()));
    }

    private static List<String> idsOf(JsonNode timeline) {
        return timeline.path("tweets")
                .valueStream()
                .map(tweet -> tweet.path("id").asText())
                .toList();
    }
}
