package hinterland.pipeline;

import hinterland.base.BadInput;
import java.io.InputStream;
import java.time.Duration;
import java.time.InstantSource;
import org.apache.commons.io.input.ProxyInputStream;

/**
 * A dump's bytes, which end in a refusal once it is plain that they cannot be read in the time allowed. Size alone does not
 * tell: bzip2 and short rows are many times slower than gzipped JSON.
 */
final class Pace extends ProxyInputStream {
    /** By then the pace is steady. An archive's members differ, so a forecast must be twice the allowance. */
    private static final Duration TRIAL = Duration.ofMinutes(1);

    private final String name;
    private final long size;
    private final Duration allowance;
    private final InstantSource clock;
    private final long began;
    private long asked;
    private long waited;
    private long consumed;

    /** @param size as stored */
    Pace(InputStream in, String name, long size, Duration allowance, InstantSource clock) {
        super(in);
        this.name = name;
        this.size = size;
        this.allowance = allowance;
        this.clock = clock;
        began = clock.millis();
    }

    @Override
    protected void beforeRead(int count) {
        asked = clock.millis();
        long spent = asked - began;
        double forecast = (double) spent * size / Math.max(1, consumed);
        boolean late =
                spent > allowance.toMillis() || (spent > TRIAL.toMillis() && forecast > 2 * allowance.toMillis());
        // A slow store is no fault of the file's, and is left to a retry.
        if (late && consumed < size && waited < spent / 2) {
            throw new BadInput(name + " would take about " + (long) Math.ceil(forecast / 60_000)
                    + " minutes to read, and the limit for one file is " + allowance.toMinutes()
                    + ". Split it into several files: an event may have any number.");
        }
    }

    @Override
    protected void afterRead(int count) {
        consumed += Math.max(count, 0);
        waited += clock.millis() - asked;
    }
}
