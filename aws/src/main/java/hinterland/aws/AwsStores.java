package hinterland.aws;

import hinterland.builds.Stores;
import hinterland.store.Workspace;
import java.nio.file.Path;
import java.util.function.Function;
import software.amazon.awssdk.services.s3.S3Client;
import software.amazon.awssdk.services.sfn.SfnClient;
import software.amazon.awssdk.services.sqs.SqsClient;

/** Connects to all of a stack. */
public final class AwsStores {
    private AwsStores() {}

    /** Takes each resource's name or URL. */
    public static Stores of(Function<Resource, String> names) {
        // An emulator's host has no subdomain for each bucket.
        S3Client s3 = Clients.of(S3Client.builder().forcePathStyle(System.getenv("AWS_ENDPOINT_URL") != null));
        return new Stores(
                new S3Bucket(s3, names.apply(Resource.UPLOADS_BUCKET)),
                new S3Bucket(s3, names.apply(Resource.WORK_BUCKET)),
                DynamoTable.coordinator(names.apply(Resource.TABLE)),
                new AwsQueues(
                        Clients.of(SqsClient.builder()),
                        names.apply(Resource.INGEST_QUEUE),
                        names.apply(Resource.BUILD_QUEUE),
                        names.apply(Resource.SWEEP_QUEUE),
                        Clients.of(SfnClient.builder()),
                        names.apply(Resource.STATE_MACHINE)),
                Workspace.in(Path.of(
                        System.getProperty("java.io.tmpdir"), "hinterland-" + System.getProperty("user.name"))));
    }
}
