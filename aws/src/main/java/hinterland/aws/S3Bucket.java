package hinterland.aws;

import hinterland.base.store.Missing;
import hinterland.base.store.ObjectStore;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.s3.S3Client;
import software.amazon.awssdk.services.s3.model.EncodingType;
import software.amazon.awssdk.services.s3.model.S3Exception;

/** An S3 bucket. Objects of any size are streamed in both directions, and never touch the disk. */
public record S3Bucket(S3Client s3, String name) implements ObjectStore {
    @Override
    public List<Entry> list(String prefix) {
        // A key may hold characters that XML cannot.
        return s3
                .listObjectsV2Paginator(
                        request -> request.bucket(name).prefix(prefix).encodingType(EncodingType.URL))
                .contents()
                .stream()
                .map(object -> new Entry(object.key(), object.eTag(), object.size()))
                .toList();
    }

    @Override
    public InputStream open(String key) {
        return new ObjectDownload(this, key, null);
    }

    @Override
    public InputStream open(Entry entry) {
        return new ObjectDownload(this, entry.key(), entry.etag());
    }

    @Override
    public void put(String key, Content content) {
        upload(key, content, null, null);
    }

    /** S3 answers 404 if the version has been deleted, 409 during another write, and 412 after one. */
    @Override
    public String replace(String key, Optional<Entry> expected, Content content) {
        try {
            return upload(key, content, expected.map(Entry::etag).orElse(null), expected.isEmpty() ? "*" : null);
        } catch (S3Exception e) {
            throw Set.of(404, 409, 412).contains(e.statusCode()) ? new Missing(key) : e;
        }
    }

    private String upload(String key, Content content, @Nullable String ifMatch, @Nullable String ifNoneMatch) {
        try (var upload = new ObjectUpload(this, key)) {
            content.writeTo(upload);
            return upload.commit(ifMatch, ifNoneMatch);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void delete(String key) {
        s3.deleteObject(request -> request.bucket(name).key(key));
    }

    /** One by one, since DeleteObjects takes its keys in XML, which cannot hold every character. */
    @Override
    public void delete(List<String> keys) {
        Batches.send(keys, 1, one -> {
            one.forEach(this::delete);
            return List.of();
        });
    }
}
