package hinterland.interest;

import java.util.Collection;
import java.util.HashMap;
import java.util.Map;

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

    private final Map<String, Vertex> hashtags = new HashMap<>();

    /** Adds a tweet with these distinct hashtags. */
    void add(Collection<String> tags) {
        Vertex joined = null;
        for (String tag : tags) {
            Vertex root = hashtags.computeIfAbsent(tag, unseen -> new Vertex()).root();
            joined = joined == null || joined == root ? root : union(joined, root);
        }
        if (joined != null) {
            joined.hubs++;
            joined.edges += tags.size();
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
     * with no hashtag is not in the graph, and scores 0.
     */
    double hubScore(Collection<String> tags) {
        for (String tag : tags) {
            Vertex node = hashtags.get(tag);
            if (node != null) {
                return (double) node.root().hubs * tags.size() / node.root().edges;
            }
        }
        return 0;
    }
}
