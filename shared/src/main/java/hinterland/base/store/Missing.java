package hinterland.base.store;

import java.util.function.Supplier;

/** An object or item is gone or has been replaced. Whoever asked holds a stale view, and should look again. */
public final class Missing extends RuntimeException {
    private static final long serialVersionUID = 1;

    public Missing(String key) {
        super(key + " is gone or has changed");
    }

    /** Runs something that looks afresh each time, until its view holds or the attempts are used up. */
    public static <T> T retrying(int attempts, Supplier<T> action) {
        for (int attempt = 1; ; attempt++) {
            try {
                return action.get();
            } catch (Missing e) {
                if (attempt == attempts) {
                    throw e;
                }
            }
        }
    }
}
