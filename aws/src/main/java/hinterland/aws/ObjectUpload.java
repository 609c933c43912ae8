package hinterland.aws;

import hinterland.base.OrderedExecutor;
import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.core.sync.RequestBody;
import software.amazon.awssdk.services.s3.model.ChecksumAlgorithm;
import software.amazon.awssdk.services.s3.model.CompletedPart;
import software.amazon.awssdk.services.s3.model.UploadPartResponse;

/** An object on its way to S3: in one request if it is small, or else in parts. Only a commit makes it appear. */
final class ObjectUpload extends OutputStream {
    /** S3 takes 10,000 parts, which makes 83 GB. */
    private static final int PART = 8 << 20;

    private static final int IN_FLIGHT = 2;

    private final S3Bucket bucket;
    private final String key;
    private final ByteArrayOutputStream buffer = new ByteArrayOutputStream();
    private final List<CompletedPart> parts = new ArrayList<>();
    private final ExecutorService senders = Executors.newFixedThreadPool(IN_FLIGHT);
    private final OrderedExecutor<CompletedPart> sending = new OrderedExecutor<>(parts::add, senders);
    private @Nullable String unfinished;
    private int begun;

    ObjectUpload(S3Bucket bucket, String key) {
        this.bucket = bucket;
        this.key = key;
    }

    @Override
    public void write(int value) {
        write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) {
        for (int done = 0; done < length; ) {
            if (buffer.size() == PART) {
                sendPart();
            }
            int count = Math.min(length - done, PART - buffer.size());
            buffer.write(bytes, offset + done, count);
            done += count;
        }
    }

    /** Returns the new etag. S3 tests the conditions as the object appears, however long its parts took. */
    String commit(@Nullable String ifMatch, @Nullable String ifNoneMatch) {
        if (unfinished == null) {
            return bucket.s3()
                    .putObject(
                            request -> request.bucket(bucket.name())
                                    .key(key)
                                    .ifMatch(ifMatch)
                                    .ifNoneMatch(ifNoneMatch),
                            RequestBody.fromBytes(buffer.toByteArray()))
                    .eTag();
        }
        sendPart();
        sending.finish();
        String etag = bucket.s3()
                .completeMultipartUpload(request -> request.bucket(bucket.name())
                        .key(key)
                        .uploadId(unfinished)
                        .ifMatch(ifMatch)
                        .ifNoneMatch(ifNoneMatch)
                        .multipartUpload(upload -> upload.parts(parts)))
                .eTag();
        unfinished = null;
        return etag;
    }

    private void sendPart() {
        if (unfinished == null) {
            unfinished = bucket.s3()
                    .createMultipartUpload(request ->
                            request.bucket(bucket.name()).key(key).checksumAlgorithm(ChecksumAlgorithm.CRC32))
                    .uploadId();
        }
        String id = unfinished;
        int number = ++begun;
        RequestBody content = RequestBody.fromBytes(buffer.toByteArray());
        buffer.reset();
        sending.submit(() -> {
            UploadPartResponse sent = bucket.s3()
                    .uploadPart(
                            request -> request.bucket(bucket.name())
                                    .key(key)
                                    .uploadId(id)
                                    .partNumber(number)
                                    .checksumAlgorithm(ChecksumAlgorithm.CRC32),
                            content);
            return CompletedPart.builder()
                    .partNumber(number)
                    .eTag(sent.eTag())
                    .checksumCRC32(sent.checksumCRC32())
                    .build();
        });
    }

    /** Discards whatever was not committed. */
    @Override
    public void close() {
        senders.shutdownNow();
        if (unfinished != null) {
            bucket.s3()
                    .abortMultipartUpload(
                            request -> request.bucket(bucket.name()).key(key).uploadId(unfinished));
        }
    }
}
