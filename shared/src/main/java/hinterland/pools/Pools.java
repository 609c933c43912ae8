package hinterland.pools;

import hinterland.base.Times;
import hinterland.shards.Shards;
import hinterland.timelines.Periods;
import hinterland.timelines.Pool;
import hinterland.timelines.Query;
import hinterland.timelines.ServedTweet;
import hinterland.timelines.TimeCells;
import hinterland.timelines.TweetPage;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.stream.IntStream;

/** All the pools of a build, and the tweets that they refer to. */
public final class Pools {
    /** Writes are the main cost on AWS. Past either bound a scale is dropped, with all finer ones. */
    static final int MOST_TWEETS = 200_000;

    static final int MOST_CELLS = 4000;

    private record Dealt(Dealer dealer, String cell, Dealer.Hand hand) {}

    private final Candidates candidates;
    private final List<Dealer> dealers;
    private final List<Dealt> hands = new ArrayList<>();
    private final BitSet stored = new BitSet();
    private final TimeCells cells;
    private final int[] cardOf;

    public Pools(Candidates candidates, int regions) {
        this.candidates = candidates;
        dealers = Arrays.stream(Query.Rank.values())
                .parallel()
                .flatMap(rank -> {
                    int[] ranking = candidates.ranking(rank);
                    return Arrays.stream(Query.Geography.values())
                            .map(geography -> new Dealer(candidates, ranking, rank, geography, regions));
                })
                .toList();
        int[] times = IntStream.range(0, candidates.size)
                .map(candidates::bucket)
                .filter(bucket -> bucket != Times.UNDATED)
                .sorted()
                .toArray();
        keep(dealWhole(times));
        cells = times.length == 0
                ? new TimeCells(0, 0, true, List.of())
                : new TimeCells(
                        times[0], times[times.length - 1] + 1, times.length < candidates.size, dealLayers(times));
        // Cards are numbered by retweets, so that those of the usual timelines share pages.
        cardOf = new int[candidates.size];
        int cards = 0;
        for (int order = 0; order < candidates.size; order++) {
            int candidate = dealers.get(0).candidate(order);
            cardOf[candidate] = stored.get(candidate) ? cards++ : -1;
        }
    }

    private List<Dealt> dealWhole(int[] times) {
        var periods = new Periods(IntStream.range(1, times.length == 0 ? 1 : Periods.COUNT)
                .map(period -> times[(int) ((long) times.length * period / Periods.COUNT)])
                .toArray());
        int[] periodOf = IntStream.range(0, candidates.size)
                .map(k -> periods.of(candidates.bucket(k)))
                .toArray();
        int[] oneCell = new int[candidates.size];
        return dealers.parallelStream()
                .map(dealer -> {
                    BitSet forced = new BitSet();
                    dealer.deal(periodOf, Periods.COUNT, Scale.PERIOD, new BitSet())
                            .forEach(hand -> Arrays.stream(hand.orders()).forEach(forced::set));
                    return new Dealt(
                            dealer,
                            TimeCells.WHOLE,
                            dealer.deal(oneCell, 1, Scale.WHOLE, forced).get(0));
                })
                .toList();
    }

    private List<TimeCells.CellScale> dealLayers(int[] times) {
        int[] buckets = IntStream.range(0, times.length)
                .filter(k -> k == 0 || times[k] != times[k - 1])
                .map(k -> times[k])
                .toArray();
        List<TimeCells.CellScale> layers = new ArrayList<>();
        for (Scale scale : Scale.TIMED) {
            int[] numbers = Arrays.stream(buckets)
                    .map(bucket -> Math.floorDiv(bucket, scale.width()))
                    .distinct()
                    .toArray();
            if (numbers.length == 1 && scale.width() > 1) {
                continue; // the whole event's pool serves for it
            }
            if (numbers.length > MOST_CELLS && !layers.isEmpty()) {
                break;
            }
            var layer = new TimeCells.CellScale(scale.width(), numbers);
            List<Dealt> dealt = dealLayer(layer, scale);
            BitSet grown = referredTo(dealt);
            grown.or(stored);
            if (grown.cardinality() > MOST_TWEETS && !layers.isEmpty()) {
                break;
            }
            keep(dealt);
            layers.add(layer);
        }
        return layers;
    }

    private List<Dealt> dealLayer(TimeCells.CellScale layer, Scale scale) {
        int[] numbers = layer.numbers();
        int[] cellOf = IntStream.range(0, candidates.size)
                .parallel()
                .map(candidates::bucket)
                .map(bucket -> bucket == Times.UNDATED
                        ? Dealer.NO_CELL
                        : Arrays.binarySearch(numbers, Math.floorDiv(bucket, scale.width())))
                .toArray();
        return dealers.parallelStream()
                .flatMap(dealer -> {
                    List<Dealer.Hand> dealt = dealer.deal(cellOf, numbers.length, scale, new BitSet());
                    return IntStream.range(0, numbers.length)
                            .mapToObj(cell -> new Dealt(dealer, layer.name(numbers[cell]), dealt.get(cell)));
                })
                .toList();
    }

    private void keep(List<Dealt> dealt) {
        hands.addAll(dealt);
        stored.or(referredTo(dealt));
    }

    private static BitSet referredTo(List<Dealt> dealt) {
        BitSet referred = new BitSet();
        dealt.forEach(next -> Arrays.stream(next.hand().orders())
                .map(next.dealer()::candidate)
                .forEach(referred::set));
        return referred;
    }

    public TimeCells cells() {
        return cells;
    }

    public int storedTweets() {
        return stored.cardinality();
    }

    /** The whole event's pool under a ranking, by the authors' regions. */
    public Pool whole(Query.Rank rank) {
        return hands.stream()
                .filter(dealt -> dealt.dealer().rank == rank && dealt.dealer().geography == Query.Geography.AUTHOR)
                .findFirst()
                .map(dealt -> dealt.dealer().pool(dealt.hand(), cardOf))
                .orElseThrow();
    }

    /** The pools and the pages of cards, by the names of their items. */
    public Map<String, byte[]> items(Shards shards, Shards.Mapper<ServedTweet> card) {
        Map<String, byte[]> items = new ConcurrentSkipListMap<>();
        hands.parallelStream()
                .forEach(dealt -> items.put(
                        Pool.itemName(dealt.dealer().rank, dealt.dealer().geography, dealt.cell()),
                        dealt.dealer().pool(dealt.hand(), cardOf).toBytes()));
        BitSet wanted = new BitSet();
        stored.stream().forEach(candidate -> wanted.set(candidates.observation[candidate]));
        ServedTweet[] cards = new ServedTweet[storedTweets()];
        shards.visit(
                wanted::get,
                (tweet, i) -> cards[cardOf[Arrays.binarySearch(candidates.observation, i)]] = card.map(i, tweet));
        IntStream.range(0, (cards.length + TweetPage.CARDS - 1) / TweetPage.CARDS)
                .parallel()
                .map(page -> page * TweetPage.CARDS)
                .forEach(from -> items.put(
                        TweetPage.itemName(from),
                        new TweetPage(Arrays.asList(cards)
                                        .subList(from, Math.min(cards.length, from + TweetPage.CARDS)))
                                .toBytes()));
        return items;
    }
}
