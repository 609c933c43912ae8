package hinterland.stories;

import static java.util.Comparator.comparingDouble;

import hinterland.base.BinaryReader;
import hinterland.base.BinaryWriter;
import hinterland.text.WordKeys;
import hinterland.text.WordSet;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** An event's stories, and what matches a text with them. */
public final class StoryModel {
    /** Fewer texts than this show no stories. */
    private static final int FEWEST_TEXTS = 50;

    private static final StoryMatch NO_STORIES = new StoryMatch(0, 0, 0, 1);

    private record Cluster(IntList members, Centroids.Centre centre, double weight) {}

    private final StoryTerms terms;
    private final Centroids centroids;
    private final Relevance relevance;
    private final List<Story> stories;

    private StoryModel(StoryTerms terms, Centroids centroids, Relevance relevance, List<Story> stories) {
        this.terms = terms;
        this.centroids = centroids;
        this.relevance = relevance;
        this.stories = stories;
    }

    /** Its time is in proportion to the sample's size, and its result depends on the sample alone. */
    public static StoryModel learn(List<SampledText> sample, WordSet functionWords) {
        StoryTerms terms = StoryTerms.learn(sample.size() < FEWEST_TEXTS ? List.of() : sample, functionWords);
        List<StoryTerms.Vector> texts =
                sample.stream().map(text -> terms.vector(text.keys())).toList();
        Relevance relevance = Relevance.learn(sample, texts, terms);
        double[] weights = IntStream.range(0, texts.size())
                .mapToDouble(text ->
                        sample.get(text).weight() * Math.pow(Math.min(1, 0.1 + relevance.of(texts.get(text))), 3))
                .toArray();
        double total = Arrays.stream(weights).sum();
        var kMeans = new SphericalKMeans(texts, weights, terms);
        List<Cluster> clusters = kMeans.clusters().stream()
                .map(members -> new Cluster(
                        members,
                        kMeans.centre(members),
                        members.intStream().mapToDouble(text -> weights[text]).sum() / total))
                .sorted(comparingDouble(cluster -> -cluster.weight()))
                .toList();
        List<Story> stories = new ArrayList<>();
        for (Cluster cluster : clusters) {
            float[] overlaps = new float[clusters.size()];
            for (int other = 0; other < overlaps.length; other++) {
                overlaps[other] = Math.round(100
                                * cluster.centre().cosine(clusters.get(other).centre()))
                        / 100f;
            }
            List<SampledText> members =
                    cluster.members().intStream().mapToObj(sample::get).toList();
            stories.add(new Story(
                    stories.size() + 1,
                    StoryLabel.of(cluster.centre(), members, terms),
                    (float) cluster.weight(),
                    overlaps));
        }
        return new StoryModel(
                terms, new Centroids(clusters.stream().map(Cluster::centre).toList(), terms), relevance, stories);
    }

    public List<Story> stories() {
        return stories;
    }

    /** Takes a text's {@link WordKeys}. Where there are no stories, nothing is off the topic. */
    public StoryMatch match(int[] keys) {
        if (stories.isEmpty()) {
            return NO_STORIES;
        }
        StoryTerms.Vector text = terms.vector(keys);
        float[] cosines = centroids.cosines(text);
        int nearest = Centroids.nearest(cosines, -1);
        return new StoryMatch(
                nearest + 1,
                Centroids.nearest(cosines, nearest) + 1,
                nearest < 0 ? 0 : cosines[nearest],
                relevance.of(text));
    }

    public void pack(BinaryWriter out) {
        terms.pack(out);
        centroids.pack(out);
        out.reals(relevance.topicality()).real(relevance.usual()).number(stories.size());
        stories.forEach(story ->
                out.number(story.id()).text(story.label()).real(story.weight()).reals(story.overlaps()));
    }

    public static StoryModel unpack(BinaryReader in) {
        StoryTerms terms = StoryTerms.unpack(in);
        return new StoryModel(
                terms,
                Centroids.unpack(in, terms),
                new Relevance(in.reals(), in.real()),
                in.list(story -> new Story(in.integer(), in.text(), in.real(), in.reals())));
    }
}
