package hinterland.timelines;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What the filter may pick from.
 *
 * @param tweets gives the tweet of each of some entries
 * @param matches how many tweets a search found in each group, in the pool or not
 */
public record TweetOffer(Pool pool, Function<List<PoolEntry>, List<ServedTweet>> tweets, long @Nullable [] matches) {}
