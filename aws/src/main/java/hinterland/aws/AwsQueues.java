package hinterland.aws;

import hinterland.base.Digest;
import hinterland.base.Json;
import hinterland.store.Queues;
import java.util.List;
import java.util.stream.IntStream;
import software.amazon.awssdk.services.sfn.SfnClient;
import software.amazon.awssdk.services.sfn.model.ExecutionAlreadyExistsException;
import software.amazon.awssdk.services.sqs.SqsClient;
import software.amazon.awssdk.services.sqs.model.SendMessageBatchRequestEntry;

/** The stack's queues, by URL, and its state machine. The sweep's delay and the builds' batching window are set in the template. */
public record AwsQueues(
        SqsClient sqs, String ingestUrl, String buildUrl, String sweepUrl, SfnClient sfn, String stateMachine)
        implements Queues {
    private static final int MOST_MESSAGES = 10;

    @Override
    public void ingest(List<String> keys) {
        send(ingestUrl, keys);
    }

    @Override
    public void build(String event) {
        send(buildUrl, List.of(event));
    }

    /** An execution's name is its build's, and Step Functions starts only one of each name. */
    @Override
    public void start(String event, long build) {
        try {
            sfn.startExecution(request -> request.stateMachineArn(stateMachine)
                    .name(Digest.of(event) + "-" + build)
                    .input(Json.MAPPER
                            .createObjectNode()
                            .put("event", event)
                            .put("build", build)
                            .toString()));
        } catch (ExecutionAlreadyExistsException ended) {
            return;
        }
    }

    @Override
    public void sweep(String event) {
        send(sweepUrl, List.of(event));
    }

    private void send(String url, List<String> subjects) {
        Batches.send(subjects, MOST_MESSAGES, batch -> {
            List<SendMessageBatchRequestEntry> entries = IntStream.range(0, batch.size())
                    .mapToObj(i -> SendMessageBatchRequestEntry.builder()
                            .id(String.valueOf(i))
                            .messageBody(StageMessage.body(batch.get(i)))
                            .build())
                    .toList();
            return sqs.sendMessageBatch(request -> request.queueUrl(url).entries(entries)).failed().stream()
                    .map(failure -> batch.get(Integer.parseInt(failure.id())))
                    .toList();
        });
    }
}
