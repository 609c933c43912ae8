package hinterland.base;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * Runs tasks on every core and hands their results to one consumer in the order of submission, on the submitting
 * thread. Results therefore never depend on scheduling, and only a few are in memory at once.
 */
public final class OrderedExecutor<R> implements AutoCloseable {
    private static final int CORES = Runtime.getRuntime().availableProcessors();

    /** They last as long as the process, and so may keep buffers from task to task. */
    private static final Executor WORKERS = Executors.newFixedThreadPool(CORES, task -> {
        var thread = new Thread(task, "worker");
        thread.setDaemon(true);
        return thread;
    });

    private final Deque<CompletableFuture<R>> running = new ArrayDeque<>();
    private final Consumer<? super R> consumer;
    private final Executor workers;

    /** For tasks that only compute. All such share one thread for each core. */
    public OrderedExecutor(Consumer<? super R> consumer) {
        this(consumer, WORKERS);
    }

    /** For tasks that wait, and so need threads of their own. */
    public OrderedExecutor(Consumer<? super R> consumer, Executor workers) {
        this.workers = workers;
        this.consumer = consumer;
    }

    /** Waits while the workers are far ahead of the consumer. Throws what an earlier task threw. */
    public void submit(Supplier<R> task) {
        if (running.size() > 3 * CORES) {
            consumeOldest();
        }
        running.add(CompletableFuture.supplyAsync(task, workers));
    }

    /** Returns once every result so far has been consumed. */
    public void finish() {
        while (!running.isEmpty()) {
            consumeOldest();
        }
    }

    private void consumeOldest() {
        R result;
        try {
            result = running.remove().join();
        } catch (CompletionException e) {
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
        consumer.accept(result);
    }

    /** Drops the tasks that have not begun. */
    @Override
    public void close() {
        running.forEach(task -> task.cancel(false));
    }
}
