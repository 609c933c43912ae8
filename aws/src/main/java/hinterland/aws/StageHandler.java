package hinterland.aws;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import com.amazonaws.services.lambda.runtime.Context;
import com.amazonaws.services.lambda.runtime.RequestStreamHandler;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import hinterland.base.Json;
import hinterland.builds.Stores;
import hinterland.pipeline.Outcome;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.apache.commons.codec.digest.DigestUtils;

/** Runs a stage once for each subject of an invocation, and has Lambda retry just those that met a fault. */
public abstract class StageHandler implements RequestStreamHandler {
    private static final int LATE_MILLIS = 60_000;

    private final String stage;
    private final Stores stores = AwsStores.of(Resource::fromEnvironment);

    protected StageHandler(String stage) {
        this.stage = stage;
    }

    protected abstract Outcome run(Stores stores, String subject);

    /** Takes the place of {@link #run} once earlier subjects have used a minute of the invocation. */
    protected Outcome runLate(Stores stores, String subject) {
        return run(stores, subject);
    }

    /** Hints with the same subject are merged. */
    protected String subject(String hinted) {
        return hinted;
    }

    @Override
    public final void handleRequest(InputStream in, OutputStream out, Context context) throws IOException {
        int late = context.getRemainingTimeInMillis() - LATE_MILLIS;
        Map<String, List<StageMessage>> subjects = StageMessage.in(Json.MAPPER.readTree(in)).stream()
                .collect(groupingBy(hint -> subject(hint.subject()), LinkedHashMap::new, toList()));
        ObjectNode answer = Json.MAPPER.createObjectNode();
        ArrayNode failures = answer.putArray("batchItemFailures");
        subjects.forEach((subject, hints) -> {
            Supplier<Outcome> work = context.getRemainingTimeInMillis() < late
                    ? () -> runLate(stores, subject)
                    : () -> run(stores, subject);
            if (!succeeds(work, new LogLine(stage, context.getAwsRequestId()).with("event", mark(subject)))) {
                for (StageMessage hint : hints) {
                    if (hint.message() == null) {
                        throw new IllegalStateException("The stage met a fault, which is in the log line above.");
                    }
                    failures.addObject().put("itemIdentifier", hint.message());
                }
            }
        });
        out.write(Json.bytes(answer));
    }

    private static boolean succeeds(Supplier<Outcome> work, LogLine line) {
        try {
            Outcome outcome = work.get();
            outcome.counts().forEach(line.with("result", Json.name(outcome.result()))::count);
            return true;
        } catch (RuntimeException fault) {
            line.fault(fault);
            return false;
        } finally {
            line.print();
        }
    }

    /** Lets one follow an event or a model through the logs, without its name being there. */
    private static String mark(String subject) {
        String[] path = subject.split("/", 3);
        return DigestUtils.sha256Hex(path[Math.min(1, path.length - 1)]).substring(0, 12);
    }
}
