package hinterland.timelines;

/** How each tweet after the top-ranked one is picked. */
public enum Method {
    /** The paper's POP: the next in the ranking. */
    POPULAR,
    /** The paper's DIV: an entropy maximiser at random. */
    DIVERSE,
    /** The paper's PM: the best-ranked entropy maximiser whose group has not been heard for some turns. */
    SIDELINES,
    /** The best-ranked entropy maximiser of the group that is due a slot, weighed by the root of its authors. */
    BALANCED,
    /** The same among the regions alone, weighed by population. */
    PROPORTIONAL;

    /** Whether it deals the slots among the groups by their weights. */
    public boolean apportions() {
        return this == BALANCED || this == PROPORTIONAL;
    }
}
