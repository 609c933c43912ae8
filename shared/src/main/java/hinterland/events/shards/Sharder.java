package hinterland.events.shards;

import hinterland.base.BadInput;
import hinterland.base.Json;
import hinterland.base.Problem;
import hinterland.base.store.ObjectStore;
import hinterland.base.store.Workspace;
import hinterland.base.unpacking.Limits;
import hinterland.events.Following;
import hinterland.events.identity.IdTrust;
import hinterland.reading.Batch;
import hinterland.reading.DumpReader;
import hinterland.reading.ReadSummary;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Turns dumps into shards.
 *
 * @param checkpoint runs between batches of records, and may refuse the dump
 */
public record Sharder(ObjectStore work, Workspace workspace, Runnable checkpoint) {
    public Sharder(ObjectStore work, Workspace workspace) {
        this(work, workspace, () -> {});
    }

    /**
     * Reads a dump, unless this reader has done so and the shard is undamaged. A refusal is an outcome too, and is stored,
     * but is no reason not to try again.
     */
    public StoredShard ensure(
            String event, String name, ObjectStore.Entry dump, ParseOptions options, Supplier<InputStream> content) {
        return new ShardIndex(work, event, Shard.folder(event, dump))
                .best(name, dump, options)
                .filter(stored -> stored.report().read() != null
                        && stored.report().options().reader() >= options.reader())
                .orElseGet(() -> {
                    Shard shard = Shard.of(event, dump, options);
                    ParseReport report = parse(name, dump, content, shard, options);
                    if (report.read() == null) {
                        work.delete(work.list(shard.path()).stream()
                                .map(ObjectStore.Entry::key)
                                .toList());
                    }
                    work.write(shard.report(), Json.bytes(report));
                    return new StoredShard(name, shard, report);
                });
    }

    private ParseReport parse(
            String name, ObjectStore.Entry dump, Supplier<InputStream> content, Shard shard, ParseOptions options) {
        ParseReport report = parse(
                name, dump, content, shard, options, batch -> batch.homeMade() ? IdTrust.HOME_MADE : IdTrust.PLATFORM);
        // Only the whole file shows that its ids were rounded, and every key depends on that.
        return report.read() != null && report.read().damagedIds()
                ? parse(name, dump, content, shard, options, batch -> IdTrust.DAMAGED)
                : report;
    }

    private ParseReport parse(
            String name,
            ObjectStore.Entry dump,
            Supplier<InputStream> content,
            Shard shard,
            ParseOptions options,
            Function<Batch, IdTrust> trust) {
        try (InputStream in = content.get();
                var writer = new ShardWriter(work, shard, workspace)) {
            try {
                Limits.requireSize(name, dump.size());
                if (name.startsWith(Following.FOLDER)) {
                    writer.omitBlueskyKeys();
                }
                ReadSummary read = DumpReader.read(
                        name,
                        in,
                        options.columns(),
                        writer.folder(),
                        batch -> new AnalysedBatch(batch, tweet -> trust.apply(batch)),
                        writer::add,
                        checkpoint);
                return ParseReport.of(options, read, 0, writer.finish());
            } catch (BadInput refusal) {
                return ParseReport.refused(options, refusal.coded());
            } catch (OutOfMemoryError e) {
                return ParseReport.refused(
                        options,
                        Problem.IN_FILE.of(name, Workspace.tooLittleMemory(e).coded()));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
