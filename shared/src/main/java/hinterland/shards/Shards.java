package hinterland.shards;

import hinterland.base.FormatVersion;
import hinterland.base.OrderedExecutor;
import hinterland.store.ObjectStore;
import hinterland.tweets.Tweet;
import it.unimi.dsi.fastutil.bytes.ByteArrays;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.ObjIntConsumer;

/** An event's shards, read as one sequence of numbered observations. */
public record Shards(ObjectStore store, List<String> keys) {

    /**
     * Applies {@code map} to each block on every core, and gives its results to {@code consumer} in order. A block can
     * be read only until {@code map} returns.
     */
    public <R> void scan(Function<Block, R> map, Consumer<R> consumer) {
        record Done<T>(T result, byte[] buffer) {}
        Deque<byte[]> spare = new ArrayDeque<>();
        try (var work = new OrderedExecutor<Done<R>>(done -> {
            spare.push(done.buffer());
            consumer.accept(done.result());
        })) {
            int observations = 0;
            for (String key : keys) {
                try (var in = new DataInputStream(new BufferedInputStream(store.open(key)))) {
                    FormatVersion.require(in.readInt());
                    for (int next = in.readInt(); next > 0; next = in.readInt()) {
                        int length = next;
                        int first = observations;
                        observations += in.readInt();
                        byte[] frame = spare.isEmpty() ? new byte[length] : ByteArrays.grow(spare.pop(), length, 0);
                        in.readFully(frame, 0, length);
                        work.submit(() ->
                                new Done<>(map.apply(Zstandard.ofThisThread().unpack(frame, length, first)), frame));
                    }
                }
            }
            work.finish();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Turns an observation into a value. It runs on every core. */
    @FunctionalInterface
    public interface Mapper<R> {
        R map(int observation, Tweet tweet);
    }

    /** Decodes only the wanted observations, and gives each one's value and number to the consumer, in order. */
    public <R> void select(IntPredicate wanted, Mapper<R> mapper, ObjIntConsumer<R> consumer) {
        record Selected<T>(IntArrayList observations, List<T> values) {}
        scan(
                block -> {
                    var selected = new Selected<R>(new IntArrayList(), new ArrayList<>());
                    for (int i = block.first(); i < block.end(); i++) {
                        if (wanted.test(i)) {
                            selected.observations().add(i);
                            selected.values().add(mapper.map(i, block.tweet(i)));
                        }
                    }
                    return selected;
                },
                selected -> {
                    for (int i = 0; i < selected.values().size(); i++) {
                        consumer.accept(
                                selected.values().get(i),
                                selected.observations().getInt(i));
                    }
                });
    }

    /** Decodes only the wanted observations, and visits them with their numbers on every core, in no order. */
    public void visit(IntPredicate wanted, ObjIntConsumer<Tweet> visitor) {
        scan(
                block -> {
                    for (int i = block.first(); i < block.end(); i++) {
                        if (wanted.test(i)) {
                            visitor.accept(block.tweet(i), i);
                        }
                    }
                    return block.end();
                },
                end -> {});
    }
}
