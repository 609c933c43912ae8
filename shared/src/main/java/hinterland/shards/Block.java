package hinterland.shards;

import hinterland.base.BinaryReader;
import hinterland.base.BinaryWriter;
import hinterland.tweets.Tweet;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;

/** Up to some thousands of observations, each decoded only when asked for. An embedded tweet precedes its container. */
public final class Block {
    public static final int NONE = -1;
    /** A block as it is stored. */
    public record Packed(byte[] bytes, int observations) {}

    private final byte[] records;
    private final int[] offsets;
    private final int[] retweeted;
    private final int[] quoted;
    private final BitSet collected;
    private final List<String> deletions;
    private final @Nullable Tweet[] decoded;
    private final int first;

    Block(byte[] records, int length, int first) {
        this.first = first;
        this.records = records;
        var index = new BinaryReader(records, new BinaryReader(records, length - 4).bits());
        offsets = index.numbers();
        retweeted = index.numbers();
        quoted = index.numbers();
        collected = BitSet.valueOf(index.bytes());
        deletions = index.texts();
        decoded = new Tweet[retweeted.length];
    }

    public static Packed pack(List<Tweet> collected, List<String> deletions) {
        var builder = new Builder();
        collected.forEach(tweet -> builder.collected.set(builder.add(tweet)));
        return builder.finish(deletions);
    }

    /** The number of this block's first observation within the event. The methods below take such numbers. */
    public int first() {
        return first;
    }

    /** One past the last observation. */
    public int end() {
        return first + decoded.length;
    }

    /** The ids that the block's delete notices name. */
    public List<String> deletions() {
        return deletions;
    }

    public boolean collected(int observation) {
        return collected.get(observation - first);
    }

    /** The tweets that were packed. */
    public List<Tweet> collected() {
        return collected.stream().mapToObj(index -> tweet(first + index)).toList();
    }

    /** The observation embedded as this one's original, or {@link #NONE}. */
    public int retweeted(int observation) {
        return retweeted[observation - first] == 0 ? NONE : observation - retweeted[observation - first];
    }

    public int quoted(int observation) {
        return quoted[observation - first] == 0 ? NONE : observation - quoted[observation - first];
    }

    public Tweet tweet(int observation) {
        Tweet tweet = decoded[observation - first];
        if (tweet == null) {
            tweet = TweetCodec.read(
                    new BinaryReader(records, offsets[observation - first]),
                    embedded(retweeted(observation)),
                    embedded(quoted(observation)));
            decoded[observation - first] = tweet;
        }
        return tweet;
    }

    /** A hash of all that was recorded, to settle ties between observations without regard to their order. */
    public int checksum(int observation) {
        int start = offsets[observation - first];
        var crc = new CRC32C();
        crc.update(records, start, offsets[observation - first + 1] - start);
        return (int) crc.getValue();
    }

    private @Nullable Tweet embedded(int observation) {
        return observation == NONE ? null : tweet(observation);
    }

    private static final class Builder {
        private final Zstandard zstandard = Zstandard.ofThisThread();
        private final BinaryWriter out = zstandard.begin();
        private final IntArrayList offsets = new IntArrayList();
        private final IntArrayList retweeted = new IntArrayList();
        private final IntArrayList quoted = new IntArrayList();
        private final BitSet collected = new BitSet();

        int add(Tweet tweet) {
            int original = tweet.retweeted() == null ? NONE : add(tweet.retweeted());
            int quote = tweet.quoted() == null ? NONE : add(tweet.quoted());
            int index = offsets.size();
            offsets.add(out.size());
            retweeted.add(original == NONE ? 0 : index - original);
            quoted.add(quote == NONE ? 0 : index - quote);
            TweetCodec.write(tweet, out);
            return index;
        }

        Packed finish(List<String> deletions) {
            int index = out.size();
            offsets.add(index);
            out.numbers(offsets.toIntArray())
                    .numbers(retweeted.toIntArray())
                    .numbers(quoted.toIntArray())
                    .bytes(collected.toByteArray())
                    .texts(deletions)
                    .bits(index);
            return new Packed(zstandard.pack(), retweeted.size());
        }
    }
}
