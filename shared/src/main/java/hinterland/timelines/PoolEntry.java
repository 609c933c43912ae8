package hinterland.timelines;

import hinterland.base.Hash;
import hinterland.base.Times;
import it.unimi.dsi.fastutil.ints.IntSet;

/**
 * A candidate as a pool holds it: all that the filter needs, and the number under which its tweet is stored. The last six are hashes.
 *
 * @param order its place in the event's ranking
 * @param group its region's index, or the number of regions if it has none
 * @param inferred whether its author's region is
 * @param weight how many candidates it stands for in the uniform sample, or 0 if it was not drawn
 * @param bucket its time in units of five minutes, or {@link Times#UNDATED}
 * @param vector the paper's features, apart from the region
 * @param link 0 if it has none
 */
public record PoolEntry(
        int order,
        int number,
        int group,
        boolean reserve,
        boolean inferred,
        Telling telling,
        float weight,
        int bucket,
        int vector,
        int author,
        int handle,
        int id,
        int text,
        int link) {

    public static int idKey(String id) {
        return (int) Hash.of(id);
    }

    public static int handleKey(String handle) {
        return (int) Hash.ofHandle(handle);
    }

    /** Whether its text or its link is among these. */
    boolean isTwinOf(IntSet textsAndLinks) {
        return textsAndLinks.contains(text) || (link != 0 && textsAndLinks.contains(link));
    }

    long idAndText() {
        return (long) id << 32 | Integer.toUnsignedLong(text);
    }

    long wholeVector() {
        return (long) group << 32 | Integer.toUnsignedLong(vector);
    }
}
