package hinterland.aws;

import com.amazonaws.services.lambda.runtime.Context;
import com.amazonaws.services.lambda.runtime.RequestStreamHandler;
import hinterland.base.Json;
import hinterland.builds.Build;
import hinterland.builds.Stage;
import hinterland.builds.Stores;
import hinterland.pipeline.TaskRunner;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/** Runs the task of a build that the state machine names, as {@code {event, build, stage, partition}}. */
public abstract class TaskHandler implements RequestStreamHandler {
    private record TaskRequest(String event, long build, Stage stage, int partition) {}

    private final Stores stores = AwsStores.ofFunction();

    @Override
    public final void handleRequest(InputStream in, OutputStream out, Context context) throws IOException {
        TaskRequest task = Json.MAPPER.readValue(in, TaskRequest.class);
        var build = new Build(stores, task.event(), task.build());
        out.write(Json.bytes(new LogLine(Json.name(task.stage()), context.getAwsRequestId())
                .about(task.event())
                .with("partition", String.valueOf(task.partition()))
                .around(() -> TaskRunner.run(build, task.stage(), task.partition()))));
    }
}
