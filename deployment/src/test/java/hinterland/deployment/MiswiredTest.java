package hinterland.deployment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Shows that {@link StackTest} passes because the template is right: with one mistake in it, its first step fails. */
@EnabledOnOs(value = OS.LINUX, disabledReason = "AWS's runtime interface client runs only on Linux")
class MiswiredTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ingest.IngestHandler | ingest.Handler     | ClassNotFoundException
            WORK_BUCKET:         | WORKING_BUCKET:    | The variable WORK_BUCKET is not set
            Value: uploads/      | Value: upload/     | no event was made
            /shards/*            | /shard/*           | Ingest lacks Permission[action=s3:PutObject
            """)
    void oneMistakeFailsTheStack(String right, String wrong, String failure) {
        var template = new Template(right, wrong);

        assertThatThrownBy(() -> {
                    try (var cloud = new Cloud(template)) {
                        Night.upload(cloud, "uploads/night/dump.jsonl", Night.dump(0, 10));
                        cloud.settle();
                        assertThat(cloud.resources.table().list("events"))
                                .as("no event was made")
                                .isNotEmpty();
                    }
                })
                .isInstanceOf(AssertionError.class)
                .hasMessageContaining(failure);
    }
}
