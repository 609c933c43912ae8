package hinterland.build.pipeline;

import hinterland.base.BadInput;
import hinterland.base.Message;
import hinterland.base.Problem;
import java.io.InputStream;
import java.time.Duration;
import java.time.InstantSource;
import java.util.function.Supplier;
import org.apache.commons.io.input.ProxyInputStream;

/**
 * The time in which one dump, or one model's files, must be read, however often they are opened. Size alone does not tell
 * whether they can be: bzip2 and short rows are many times slower than gzipped JSON.
 */
final class Deadline {
    /** By then the pace is steady. An archive's members differ, so a forecast must be twice the allowance. */
    private static final Duration TRIAL = Duration.ofMinutes(1);

    private final String name;
    private final Duration allowance;
    private final InstantSource clock;
    private final Supplier<Duration> processorTime;
    private final long began;
    private final Duration workedBefore;
    private volatile boolean refused;

    /** @param processorTime what the process has used so far */
    Deadline(String name, Duration allowance, InstantSource clock, Supplier<Duration> processorTime) {
        this.name = name;
        this.allowance = allowance;
        this.clock = clock;
        this.processorTime = processorTime;
        began = clock.millis();
        workedBefore = processorTime.get();
    }

    /** Refuses the dump if its time is up. */
    void check() {
        if (spent() > allowance.toMillis() && isBusy()) {
            throw refusal(Problem.NOT_READ_IN_TIME.of(name, allowance.toMinutes()));
        }
    }

    /** The dump's bytes, of that size as stored, which end in a refusal once their pace shows that time will run out. */
    InputStream watch(InputStream bytes, long size) {
        long earlier = spent();
        return new ProxyInputStream(bytes) {
            private long consumed;

            @Override
            protected void beforeRead(int count) {
                long reading = spent() - earlier;
                double forecast = earlier + (double) reading * size / Math.max(1, consumed);
                if (reading > TRIAL.toMillis() && forecast > 2 * allowance.toMillis() && isBusy()) {
                    throw refusal(Problem.TOO_SLOW_TO_READ.of(
                            name, (long) Math.ceil(forecast / 60_000), allowance.toMinutes()));
                }
                check();
            }

            @Override
            protected void afterRead(int count) {
                consumed += Math.max(count, 0);
            }
        };
    }

    static Duration processorTime() {
        return ProcessHandle.current().info().totalCpuDuration().orElse(Duration.ZERO);
    }

    boolean hasRefused() {
        return refused;
    }

    private BadInput refusal(Message cause) {
        refused = true;
        return new BadInput(cause);
    }

    private long spent() {
        return clock.millis() - began;
    }

    /** An idle processor means a slow store, which is no fault of the file's and is left to a retry. */
    private boolean isBusy() {
        return processorTime.get().minus(workedBefore).toMillis() > spent() / 2;
    }
}
