package hinterland.geography.topics;

import static java.util.Comparator.comparingInt;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Events are drawn with known differences, and the share of discoveries that are none is held to its 5%. */
class FalseDiscoveriesTest {
    private static final int[] ACCOUNTS = {400, 150, 80, 60, 40, 30, 25, 20, 10, 5};
    private static final int[] REGION_OF_ACCOUNT = IntStream.range(0, ACCOUNTS.length)
            .flatMap(region -> IntStream.range(0, ACCOUNTS[region]).map(account -> region))
            .toArray();

    private static final List<int[]> LAYOUTS =
            List.of(IntStream.range(0, ACCOUNTS.length).toArray(), new int[] {0, 1, 1, 2, 2, 2, 3, 3, 3, 3});

    private static final int PLANTED_REGION = 2;
    private static final int WORDS = 60;
    private static final int TWEETS_OF_BUSY = 300;

    /** Where the few very busy accounts are. */
    enum BusyAccounts {
        NOWHERE,
        ANYWHERE,
        IN_ONE_REGION
    }

    private final Random random = new Random(36);

    @ParameterizedTest
    @CsvSource({"NOWHERE, 1", "NOWHERE, 4", "ANYWHERE, 1", "ANYWHERE, 4"})
    void amongTheRegionsThatStandOut(BusyAccounts busy, double plantedRatio) {
        int events = 1000;
        double falseShares = 0;
        int found = 0;
        for (int event = 0; event < events; event++) {
            int[] authors = new int[ACCOUNTS.length];
            for (int account : users(tweets(busy), 0.04, plantedRatio)) {
                authors[REGION_OF_ACCOUNT[account]]++;
            }
            List<Integer> standingOut = new RegionalShares(IntStream.range(0, ACCOUNTS.length)
                            .mapToObj(region -> new Proportion(authors[region], ACCOUNTS[region]))
                            .toList())
                    .standingOut();
            int right = plantedRatio > 1 && standingOut.contains(PLANTED_REGION) ? 1 : 0;
            found += right;
            falseShares += (double) (standingOut.size() - right) / Math.max(1, standingOut.size());
        }

        assertThat(falseShares / events).isPositive().isLessThan(0.05);
        assertThat(found).isGreaterThanOrEqualTo(plantedRatio > 1 ? events * 8 / 10 : 0);
    }

    @ParameterizedTest
    @CsvSource({"NOWHERE, 1", "NOWHERE, 8", "ANYWHERE, 1", "ANYWHERE, 8", "IN_ONE_REGION, 1", "IN_ONE_REGION, 8"})
    void amongTheSuggestions(BusyAccounts busy, double plantedRatio) {
        int events = 100;
        double falseShares = 0;
        int found = 0;
        for (int event = 0; event < events; event++) {
            List<String> suggested = new Suggestions(words(tweets(busy), plantedRatio), LAYOUTS)
                    .topics(WORDS).stream().map(Suggestions.Suggestion::query).toList();
            int right = plantedRatio > 1 && suggested.contains("word0") ? 1 : 0;
            found += right;
            falseShares += (double) (suggested.size() - right) / Math.max(1, suggested.size());
        }

        assertThat(falseShares / events).isLessThan(0.05);
        assertThat(found).isGreaterThanOrEqualTo(plantedRatio > 1 ? events * 8 / 10 : 0);
    }

    /** By account. */
    private int[] tweets(BusyAccounts busy) {
        int[] tweets = random.ints(REGION_OF_ACCOUNT.length, 1, 4).toArray();
        int firstOfSmallRegion = Arrays.stream(ACCOUNTS).limit(5).sum();
        for (int n = 0; n < 8 && busy != BusyAccounts.NOWHERE; n++) {
            tweets[busy == BusyAccounts.ANYWHERE ? random.nextInt(tweets.length) : firstOfSmallRegion + n] =
                    TWEETS_OF_BUSY;
        }
        return tweets;
    }

    /** The accounts that use a word, which each tweet has at some rate. */
    private int[] users(int[] tweets, double rate, double plantedRatio) {
        return IntStream.range(0, tweets.length)
                .filter(account -> random.nextDouble()
                        > Math.exp(-tweets[account]
                                * rate
                                * (REGION_OF_ACCOUNT[account] == PLANTED_REGION ? plantedRatio : 1)))
                .toArray();
    }

    /** Only the first word is planted. Each account has its own text, and as many words as it has tweets. */
    private WordUsers words(int[] tweets, double plantedRatio) {
        List<WordUsers.UsedWord> words = new ArrayList<>();
        for (int word = 0; word < WORDS; word++) {
            int[] users = word == 0 ? users(tweets, 0.03, plantedRatio) : users(tweets, 0.2 / word, 1);
            words.add(new WordUsers.UsedWord("word" + word, List.of(), WordUsers.WordKind.PLAIN, users, users));
        }
        words.sort(comparingInt(word -> -word.accounts().length));
        return new WordUsers(REGION_OF_ACCOUNT, tweets, words);
    }
}
