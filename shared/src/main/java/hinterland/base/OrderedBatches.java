package hinterland.base;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;

/** Applies a function to a stream of small items, in batches on every core, and gives the results to a consumer in order. */
public final class OrderedBatches<T, R> implements AutoCloseable {
    private final int size;
    private final Function<T, R> function;
    private final OrderedExecutor<List<R>> workers;
    private List<T> batch = new ArrayList<>();

    public OrderedBatches(int size, Function<T, R> function, Consumer<R> consumer) {
        this.size = size;
        this.function = function;
        workers = new OrderedExecutor<>(results -> results.forEach(consumer));
    }

    public void add(T item) {
        batch.add(item);
        if (batch.size() == size) {
            submit();
        }
    }

    /** Returns once every result has been consumed. */
    public void finish() {
        submit();
        workers.finish();
    }

    private void submit() {
        List<T> full = batch;
        batch = new ArrayList<>();
        workers.submit(() -> full.stream().map(function).toList());
    }

    @Override
    public void close() {
        workers.close();
    }
}
