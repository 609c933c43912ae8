package hinterland.dumps;

import static java.util.Objects.requireNonNullElseGet;

import hinterland.base.InOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Gathers the work that the reading thread finds into batches, runs them on every core, and delivers them in order. */
final class Conveyor<B> implements AutoCloseable {
    /** Small enough that a batch's tweets are still in the processor's cache when they are packed. */
    private static final int BATCH_BYTES = 1 << 20;

    private static final int BATCH_RECORDS = 4096;

    private record Done<B>(@Nullable B encoded, Tally tally, List<Runnable> afterwards) {}

    private final Map<String, String> columns;
    private final Function<Batch, B> encode;
    private final InOrder<Done<B>> workers;
    private final Tally total = new Tally();

    /** These learn the order of a file's keys, and so pass from batch to batch. */
    private final Queue<Trees> idle = new ConcurrentLinkedQueue<>();

    private List<Consumer<Harvest>> jobs = new ArrayList<>();
    private List<Runnable> afterwards = new ArrayList<>();
    private long bytes;
    private boolean cut;

    Conveyor(Map<String, String> columns, Function<Batch, B> encode, Consumer<B> sink) {
        this.columns = columns;
        this.encode = encode;
        this.workers = new InOrder<>(done -> {
            total.add(done.tally());
            done.afterwards().forEach(Runnable::run);
            if (done.encoded() != null) {
                sink.accept(done.encoded());
            }
        });
    }

    /** @param size the memory that the job holds until it has run */
    void add(Consumer<Harvest> job, long size) {
        jobs.add(job);
        weigh(size);
    }

    /** Frees memory, on this thread, once all the jobs so far have run. */
    void release(Runnable free, long size) {
        afterwards.add(free);
        weigh(size);
    }

    /** One cut is met at every level of packing. The first to meet it knows the line. */
    void cutShort(String problem) {
        if (!cut) {
            add(harvest -> harvest.tally().cutShort(problem), 0);
        }
        cut = true;
    }

    void packedIn(List<String> packing) {
        total.packedIn(packing);
    }

    Tally finish() {
        submit();
        workers.finish();
        return total;
    }

    private void weigh(long size) {
        bytes += size;
        if (bytes >= BATCH_BYTES || jobs.size() >= BATCH_RECORDS) {
            submit();
        }
    }

    private void submit() {
        List<Consumer<Harvest>> batchJobs = jobs;
        List<Runnable> batchAfterwards = afterwards;
        jobs = new ArrayList<>();
        afterwards = new ArrayList<>();
        bytes = 0;
        workers.submit(() -> {
            Harvest harvest =
                    new Harvest(columns, requireNonNullElseGet(idle.poll(), () -> new Trees(columns.values())));
            batchJobs.forEach(job -> job.accept(harvest));
            idle.add(harvest.trees());
            Batch batch = harvest.finish();
            boolean empty = batch.tweets().isEmpty() && batch.deletions().isEmpty();
            return new Done<>(empty ? null : encode.apply(batch), harvest.tally(), batchAfterwards);
        });
    }

    @Override
    public void close() {
        workers.close();
    }
}
