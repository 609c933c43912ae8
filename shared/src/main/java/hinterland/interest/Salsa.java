package hinterland.interest;

import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;

/**
 * Hub scores on the graph of tweets and their hashtags, from Lempel and Moran, "SALSA: the stochastic approach for
 * link-structure analysis", 2001. They prove that the walk's stationary distribution needs no iteration: a hub's score
 * is its component's share of the hubs, times its own share of that component's edges.
 */
final class Salsa {
    /** A hashtag. The root of its component holds the component's sums. */
    private static final class Vertex {
        Vertex parent = this;
        int hubs;
        int edges;

        Vertex root() {
            Vertex root = this;
            while (root.parent != root) {
                root = root.parent;
            }
            return root;
        }
    }

    private final Int2ObjectMap<Vertex> hashtags = new Int2ObjectOpenHashMap<>();

    /** Adds a tweet with the keys of these distinct hashtags. */
    void add(int[] tags) {
        Vertex joined = null;
        for (int tag : tags) {
            Vertex root =
                    hashtags.computeIfAbsent(tag, (int unseen) -> new Vertex()).root();
            joined = joined == null || joined == root ? root : union(joined, root);
        }
        if (joined != null) {
            joined.hubs++;
            joined.edges += tags.length;
        }
    }

    private static Vertex union(Vertex a, Vertex b) {
        Vertex larger = a.edges >= b.edges ? a : b;
        Vertex smaller = larger == a ? b : a;
        smaller.parent = larger;
        larger.hubs += smaller.hubs;
        larger.edges += smaller.edges;
        return larger;
    }

    /**
     * A tweet's hub score times the number of hubs, so that the average hub scores 1 in an event of any size. A tweet
     * with no hashtag is not in the graph, and scores 0. One whose hashtags a sample missed is a component by itself.
     */
    double hubScore(int[] tags) {
        for (int tag : tags) {
            Vertex node = hashtags.get(tag);
            if (node != null) {
                return (double) node.root().hubs * tags.length / node.root().edges;
            }
        }
        return tags.length == 0 ? 0 : 1;
    }
}
