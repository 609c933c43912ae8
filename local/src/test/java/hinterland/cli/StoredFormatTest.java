package hinterland.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import hinterland.base.FormatVersion;
import hinterland.base.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Opens a data folder that the first release wrote, of invented tweets, and compares it with what that release showed.
 * The folder and its expected outputs are never regenerated: a later format adds a migration, and a folder of its own.
 */
class StoredFormatTest {
    private static final Path FIXTURE = Path.of("src/test/resources/format-1");

    private Shell shell;

    @BeforeEach
    void copy(@TempDir Path folder) throws IOException {
        shell = new Shell(folder);
        PathUtils.copyDirectory(FIXTURE.resolve("data"), Files.createDirectory(folder.resolve("data")));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            report.json    | report vote --json
            timeline.json  | timeline vote --json --size 12
            window.json    | timeline vote --json --size 5 --rank interest --geography content --from 2029-12-16T21:00Z
            users.jsonl    | export vote users
            tweets.jsonl   | export vote tweets
            """)
    void everythingThatWasShownIsStillThere(String file, String command) throws IOException {
        List<String> then = Files.readAllLines(FIXTURE.resolve(file));
        List<String> now = shell.run((Object[]) command.split(" ")).lines().toList();

        assertThat(now).hasSameSizeAs(then);
        for (int line = 0; line < then.size(); line++) {
            assertHolds(Json.MAPPER.readTree(now.get(line)), Json.MAPPER.readTree(then.get(line)));
        }
    }

    @Test
    void theEventCanBeRebuiltFromItsShardsAndModelAlone() throws IOException {
        int before = shell.kept("vote");

        JsonNode report = shell.json("run", shell.dump("more.csv", 0, 3), "--event", "vote");

        assertThat(report.at("/input/tweets").asInt()).isEqualTo(before + 3);
        assertThat(report.at("/interest/model").asText()).isEqualTo("own");
    }

    @Test
    void dataFromANewerReleaseIsRefusedUntouched() throws Exception {
        Path database = shell.folder().resolve("data/hinterland.db");
        try (Connection connection = DriverManager.getConnection("jdbc:sqlite:" + database)) {
            connection.createStatement().execute("PRAGMA user_version = " + (FormatVersion.VERSION + 1));
        }
        byte[] before = Files.readAllBytes(database);

        assertThat(shell.attempt("remove", "vote").err()).contains("newer Hinterland", "upgrade");
        assertThat(database).hasBinaryContent(before);
    }

    /** Later releases may add fields, and reword the reason for a pick. */
    private static void assertHolds(JsonNode now, JsonNode then) {
        if (then.isObject()) {
            then.propertyStream()
                    .filter(field -> !field.getKey().equals("why"))
                    .forEach(field -> assertHolds(now.path(field.getKey()), field.getValue()));
        } else if (then.isArray()) {
            assertThat(now).hasSameSizeAs(then);
            IntStream.range(0, then.size()).forEach(index -> assertHolds(now.get(index), then.get(index)));
        } else {
            assertThat(now).isEqualTo(then);
        }
    }
}
