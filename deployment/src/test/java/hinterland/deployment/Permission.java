package hinterland.deployment;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What IAM asks of a call, following the Service Authorization Reference.
 *
 * @param context the values of each condition key
 */
record Permission(String action, String resource, Map<String, List<String>> context) {
    static Permission neededFor(Call call) {
        return switch (call.service()) {
            case "s3" ->
                new Permission(
                        "s3:" + s3Action(call),
                        Template.arn("s3", call.uri().getPath().substring(1)),
                        Map.of());
            case "sqs" ->
                new Permission(
                        "sqs:" + call.operation().replace("Batch", ""),
                        Template.arn(
                                "sqs", call.json().path("QueueUrl").asText().replaceFirst(".*/", "")),
                        Map.of());
            case "dynamodb" -> onTable(call.operation(), call.json());
            case "states" ->
                new Permission(
                        "states:" + call.operation(),
                        call.json().path("stateMachineArn").asText(),
                        Map.of());
            default -> new Permission(call.service() + ":" + call.operation(), "*", Map.of());
        };
    }

    private static String s3Action(Call call) {
        return switch (call.method()) {
            case "GET", "HEAD" -> call.has("list-type") ? "ListBucket" : "GetObject";
            case "DELETE" -> call.has("uploadId") ? "AbortMultipartUpload" : "DeleteObject";
            default -> "PutObject";
        };
    }

    private static Permission onTable(String operation, JsonNode request) {
        String table = request.has("TableName")
                ? request.path("TableName").asText()
                : request.path("RequestItems").fieldNames().next();
        List<String> partitions = request.findValues(operation.equals("Query") ? ":partition" : "pk").stream()
                .map(key -> key.path("S").asText())
                .toList();
        return new Permission(
                "dynamodb:" + operation,
                Template.arn("dynamodb", "table/" + table),
                Map.of("dynamodb:LeadingKeys", partitions));
    }

    /** Whether a statement anywhere in these policies allows it. */
    boolean grantedBy(JsonNode policies) {
        return policies.findValues("Statement").stream()
                .flatMap(JsonNode::valueStream)
                .anyMatch(statement -> statement.path("Effect").asText().equals("Allow")
                        && matches(statement.path("Action"), action)
                        && matches(statement.path("Resource"), resource)
                        && statement
                                .path("Condition")
                                .propertyStream()
                                .flatMap(operator -> operator.getValue().propertyStream())
                                .allMatch(this::meets));
    }

    private boolean meets(Map.Entry<String, JsonNode> condition) {
        List<String> values = context.getOrDefault(condition.getKey(), List.of());
        return !values.isEmpty() && values.stream().allMatch(value -> matches(condition.getValue(), value));
    }

    private static boolean matches(JsonNode patterns, String value) {
        return (patterns.isArray() ? patterns.valueStream() : Stream.of(patterns))
                .anyMatch(
                        pattern -> value.matches(Arrays.stream(pattern.asText().split("\\*", -1))
                                .map(Pattern::quote)
                                .collect(joining(".*"))));
    }
}
