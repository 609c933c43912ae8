package hinterland.uploads;

import static java.util.Objects.requireNonNull;

import hinterland.base.BadInput;
import hinterland.base.FormatVersion;
import hinterland.base.Json;
import hinterland.dumps.Batch;
import hinterland.dumps.DumpReader;
import hinterland.dumps.ReadSummary;
import hinterland.shards.Block;
import hinterland.shards.ShardWriter;
import hinterland.shards.Shards;
import hinterland.shards.Trait;
import hinterland.store.ObjectStore;
import hinterland.tweets.Notice;
import hinterland.tweets.Tweet;
import hinterland.unpacking.Limits;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Turns dumps into shards. */
public record Sharder(ObjectStore work) {
    private record Encoded(Block.Packed block, int erased, Set<Trait> traits) {}

    /**
     * Makes a dump's shard unless it exists. The dump is opened only if no other shard of it will do, so a new recipe
     * seldom means parsing again. A refusal is an outcome too, and is stored.
     */
    public Receipt ensure(String event, ObjectStore.Entry dump, Recipe recipe, Supplier<InputStream> content) {
        Shard shard = Shard.of(event, dump, recipe);
        Set<Shard> siblings = Shard.whole(work.list(shard.siblings()));
        if (siblings.contains(shard)) {
            return shard.read(work);
        }
        Receipt receipt = siblings.stream()
                .filter(sibling -> sibling.read(work).leadsTo(recipe))
                .findFirst()
                .map(sibling -> remake(sibling, shard, recipe))
                .orElseGet(() -> parse(dump, content, shard, recipe));
        work.write(shard.receipt(), Json.bytes(receipt));
        return receipt;
    }

    private Receipt parse(ObjectStore.Entry dump, Supplier<InputStream> content, Shard shard, Recipe recipe) {
        String name = Uploads.name(dump.key());
        var reading = new AtomicReference<ReadSummary>();
        try (InputStream in = content.get()) {
            try {
                Limits.requireSize(name, dump.size());
                Written written = write(
                        shard,
                        sink -> reading.set(DumpReader.read(
                                name,
                                in,
                                recipe.columns(),
                                Path.of(System.getProperty("java.io.tmpdir")),
                                batch -> encode(batch.tweets(), deletions(batch), recipe),
                                sink)));
                ReadSummary read = requireNonNull(reading.get());
                return new Receipt(
                        FormatVersion.VERSION,
                        recipe,
                        null,
                        read.format(),
                        written.observations,
                        read.tweets(),
                        written.erased,
                        read.notices(),
                        read.rejected(),
                        read.damagedIds(),
                        read.columns(),
                        List.copyOf(written.traits),
                        read.problems());
            } catch (BadInput refusal) {
                work.write(shard.blocks(), new byte[0]);
                return Receipt.refused(recipe, String.valueOf(refusal.getMessage()));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Receipt remake(Shard from, Shard to, Recipe recipe) {
        Written written = write(
                to,
                sink -> new Shards(work, List.of(from.blocks()))
                        .scan(block -> encode(block.collected(), block.deletions(), recipe), sink));
        return from.read(work).remade(recipe, written.observations, written.erased);
    }

    private static List<String> deletions(Batch batch) {
        return batch.notices().stream()
                .filter(notice -> notice.kind() == Notice.Kind.TWEET_DELETED)
                .map(Notice::id)
                .toList();
    }

    private static Encoded encode(List<Tweet> tweets, List<String> deletions, Recipe recipe) {
        List<Tweet> kept = recipe.erasures().from(tweets);
        return new Encoded(Block.pack(kept, deletions), tweets.size() - kept.size(), Trait.in(tweets));
    }

    @FunctionalInterface
    private interface Producer {
        void feed(Consumer<Encoded> sink) throws IOException;
    }

    private static final class Written {
        final Set<Trait> traits = EnumSet.noneOf(Trait.class);
        int observations;
        long erased;
    }

    private Written write(Shard shard, Producer producer) {
        var written = new Written();
        work.put(shard.blocks(), out -> {
            var writer = new ShardWriter(out);
            producer.feed(encoded -> {
                writer.add(encoded.block());
                written.observations += encoded.block().observations();
                written.erased += encoded.erased();
                written.traits.addAll(encoded.traits());
            });
            writer.finish();
        });
        return written;
    }
}
