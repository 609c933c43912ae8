package hinterland.build.pipeline;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hinterland.base.BadInput;
import hinterland.events.uploads.Uploads;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.time.Instant;
import org.apache.commons.io.input.NullInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DeadlineTest {
    private static final Duration ALLOWANCE = Duration.ofMinutes(14);

    private long seconds;
    private long worked = 5000;
    private final Deadline deadline =
            new Deadline("a.bz2", ALLOWANCE, () -> Instant.ofEpochSecond(seconds), () -> Duration.ofSeconds(worked));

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

    @Test
    void aSecondReadingHasWhatTimeTheFirstLeft() throws IOException {
        read(500, 1, 0);

        assertThatThrownBy(() -> read(500, 1, 0)).hasMessageContainingAll("a.bz2", "14 minutes", "Split it");
        assertThat(seconds).isEqualTo(ALLOWANCE.toSeconds() + 1);
    }

    /** Its bytes have all been copied when its first row is read. The first block is stored some batches before the end. */
    @Test
    void parquetIsRefusedWhenTimeRunsOutAmongItsRows(@TempDir Path folder) throws IOException, SQLException {
        Path file = folder.resolve("rows.parquet");
        try (Connection database = DriverManager.getConnection("jdbc:duckdb:");
                Statement sql = database.createStatement()) {
            sql.execute("COPY (SELECT range + 1 AS id, 'ana' AS username, 'sí' AS text FROM range(300000)) TO '" + file
                    + "'");
        }

        assertThat(ingest(Files.readAllBytes(file), Duration.ofMinutes(15))).isEqualTo(Outcome.Result.REFUSED);
    }

    @Test
    void aDumpWithRoundedIdsIsReadTwiceInOneAllowance() {
        byte[] rounded = "id,username,text\n1.24618E+18,ana,sí\n".getBytes(UTF_8);

        assertThat(ingest(rounded, Duration.ofMinutes(1))).isEqualTo(Outcome.Result.DONE);
        assertThat(ingest(rounded, Duration.ofMinutes(15))).isEqualTo(Outcome.Result.REFUSED);
    }

    @Test
    void labelsThatCannotBeReadInTimeAreRefusedInTheModelsReport() {
        World world = new World().label("labels.csv", "id,text,label\n1,hay agua,true\n2,hola,false\n");

        // The processor is first asked as the deadline is set, and from then on it has worked all the time.
        Outcome outcome = InterestTraining.run(world.stores, "labels/agua/labels.csv", () -> {
            Duration before = world.elapsed;
            world.elapsed = before.plusMinutes(13);
            return before;
        });

        assertThat(outcome.result()).isEqualTo(Outcome.Result.REFUSED);
        assertThatThrownBy(() -> new InterestModels(world.stores).read("agua"))
                .hasMessageContainingAll("within 12 minutes", "smaller dumps");
    }

    /** Time passes, with the processor busy, only when a block is stored. */
    private static Outcome.Result ingest(byte[] dump, Duration eachBlock) {
        var world = new World();
        String key = Uploads.key(World.EVENT, "dump");
        world.uploads.write(key, dump);
        world.hook = write -> {
            if (write.contains(".parquet")) {
                world.elapsed = world.elapsed.plus(eachBlock);
            }
        };
        Outcome.Result result =
                Ingest.run(world.stores, key, ALLOWANCE, () -> world.elapsed).result();
        if (result == Outcome.Result.REFUSED) {
            assertThat(world.stored()).contains("not_read_in_time");
        }
        return result;
    }

    /** Each byte takes some seconds to parse, and some in which a store is awaited. */
    private int read(int size, int parsing, int waiting) throws IOException {
        int count = 0;
        try (InputStream in = deadline.watch(new NullInputStream(size), size)) {
            for (; in.read() >= 0; count++) {
                worked += parsing;
                seconds += parsing + waiting;
            }
        }
        return count;
    }
}
