package hinterland.functions.timeline;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.amazonaws.services.lambda.runtime.Context;
import com.amazonaws.services.lambda.runtime.RequestStreamHandler;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import hinterland.api.Api;
import hinterland.api.Catalog;
import hinterland.api.Request;
import hinterland.api.Response;
import hinterland.aws.DynamoTable;
import hinterland.aws.LogLine;
import hinterland.aws.Resource;
import hinterland.base.Json;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;

/** Answers API Gateway's HTTP API, in its payload format 2.0. Every body that we serve is text. */
public final class TimelineHandler implements RequestStreamHandler {
    private final Api api;

    public TimelineHandler() {
        // A cold start is mostly the loading of classes, so the SDK's and the others' load side by side.
        CompletableFuture<Response> rehearsal = CompletableFuture.supplyAsync(Rehearsal::run);
        api = new Api(new Catalog(DynamoTable.coordinator(Resource.TABLE.fromEnvironment())));
        if ("snap-start".equals(System.getenv("AWS_LAMBDA_INITIALIZATION_TYPE"))) {
            // What one request loads is then in the snapshot. Whether it succeeds does not matter.
            answer(Rehearsal.REQUEST, new LogLine("timeline", "snapshot"));
            rehearsal.join();
        }
    }

    @Override
    public void handleRequest(InputStream in, OutputStream out, Context context) throws IOException {
        var line = new LogLine("timeline", context.getAwsRequestId());
        Request request = request(Json.MAPPER.readTree(in));
        Response response = answer(request, line);
        ObjectNode answer = Json.MAPPER.createObjectNode().put("statusCode", response.status());
        response.headers().forEach(answer.putObject("headers")::put);
        answer.put("body", request.method().equals("HEAD") ? "" : new String(response.body(), UTF_8));
        out.write(Json.bytes(answer));
        line.with("status", String.valueOf(response.status())).print();
    }

    private Response answer(Request request, LogLine line) {
        try {
            return api.answer(request);
        } catch (RuntimeException fault) {
            line.fault(fault);
            return Response.problem(503, "Service Unavailable", "The store could not be read. Try again.", null);
        }
    }

    private static Request request(JsonNode payload) {
        Map<String, String> headers = new HashMap<>();
        payload.path("headers").forEachEntry((name, value) -> headers.put(name, value.asText()));
        // Despite its name, an HTTP API's rawPath has been decoded. The query has not.
        return new Request(
                payload.at("/requestContext/http/method").asText(),
                payload.path("rawPath").asText().replace("%", "%25"),
                payload.path("rawQueryString").asText(),
                headers);
    }
}
