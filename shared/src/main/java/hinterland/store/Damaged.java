package hinterland.store;

import hinterland.base.BadInput;

/** A stored file has been changed or lost by something other than Hinterland. */
public final class Damaged extends BadInput {
    private static final long serialVersionUID = 1;

    public Damaged(String key) {
        super("The stored copy of " + key
                + " is damaged or missing. Add its file again, or build the event again with \"run\".");
    }
}
