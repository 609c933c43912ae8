package hinterland.aws;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import hinterland.base.Json;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.util.List;
import java.util.stream.Stream;

/**
 * Something for a stage to look at.
 *
 * @param subject an object's key or an event's name
 * @param id of the SQS message that brought it
 */
public record StageMessage(String subject, String id) {
    /** Reads a batch of messages, which are S3 notifications or our own requests. */
    public static List<StageMessage> in(JsonNode payload) {
        return records(payload).flatMap(StageMessage::inMessage).toList();
    }

    /** The subject is encoded as S3 encodes keys, since SQS refuses some characters. */
    static String body(String subject) {
        return Json.MAPPER
                .createObjectNode()
                .put("subject", URLEncoder.encode(subject, UTF_8))
                .toString();
    }

    private static Stream<StageMessage> inMessage(JsonNode message) {
        return subjects(Json.read(message.path("body").asText().getBytes(UTF_8), JsonNode.class))
                .map(subject ->
                        new StageMessage(subject, message.path("messageId").asText()));
    }

    /** The test event that S3 sends when a notification is set up has none. */
    private static Stream<String> subjects(JsonNode document) {
        return Stream.concat(
                        Stream.of(document.path("subject")),
                        records(document).map(record -> record.at("/s3/object/key")))
                .filter(JsonNode::isTextual)
                .map(encoded -> URLDecoder.decode(encoded.asText(), UTF_8));
    }

    private static Stream<JsonNode> records(JsonNode document) {
        return document.path("Records").valueStream();
    }
}
