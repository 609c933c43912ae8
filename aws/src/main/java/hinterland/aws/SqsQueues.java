package hinterland.aws;

import hinterland.store.Queues;
import java.util.List;
import java.util.stream.IntStream;
import software.amazon.awssdk.services.sqs.SqsClient;
import software.amazon.awssdk.services.sqs.model.SendMessageBatchRequestEntry;

/** The stack's queues, by URL. The sweep's delay and the builds' batching window are set in the template. */
public record SqsQueues(SqsClient sqs, String ingestUrl, String buildUrl, String sweepUrl) implements Queues {
    private static final int MOST_MESSAGES = 10;

    @Override
    public void ingest(List<String> keys) {
        send(ingestUrl, keys);
    }

    @Override
    public void build(String event) {
        send(buildUrl, List.of(event));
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
