package hinterland.dumps;

import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The evidence that ids have been through a floating-point number, as in Excel, R and JavaScript. About four sound ids in a
 * hundred end in 00, so one alone proves nothing.
 */
final class Rounding {
    /** So many different ids ending in 00 are no chance, be they in a row or {@link #SCATTERED} among others. */
    private static final int TELLING = 16;

    private static final double SCATTERED = 0.2;

    private long vulnerable;
    private long round;
    private final Set<String> differentRound = new HashSet<>();
    private final Set<String> inARow = new HashSet<>();
    private boolean proven;

    void see(@Nullable String id) {
        if (id == null || proven) {
            return;
        }
        if (!Ids.tooLongForDouble(id)) {
            proven = Ids.floating(id);
        } else if (id.endsWith("00")) {
            vulnerable++;
            round++;
            remember(id);
            inARow.add(id);
            proven = inARow.size() == TELLING;
        } else {
            vulnerable++;
            inARow.clear();
        }
    }

    void add(Rounding other) {
        vulnerable += other.vulnerable;
        round += other.round;
        other.differentRound.forEach(this::remember);
        proven |= other.proven;
    }

    private void remember(String id) {
        if (differentRound.size() < TELLING) {
            differentRound.add(id);
        }
    }

    /** Whether all or some were rounded. A file that was joined from several may have both kinds. */
    boolean evident() {
        return proven || (round > 1 && round >= (differentRound.size() < TELLING ? 0.9 : SCATTERED) * vulnerable);
    }
}
