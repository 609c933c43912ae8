package hinterland.geography.topics;

import hinterland.geography.topics.WordUsers.UsedWord;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import java.util.Arrays;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Tests words in the areas of one way to divide the country: its regions, or groups of them. */
final class Excesses {
    /** In a large event, differences too slight to print are beyond chance too. */
    private static final double LEAST_RATIO = 1.25;

    /** Fewer people are a conversation, and no finding about their region. */
    private static final int FEWEST_LOCALS = 5;

    /** An area that uses a word beyond its share. */
    record Excess(int area, double logChance) {}

    private final int[] areaOfAccount;
    private final int[] accountsInArea;
    private final int[] tested;
    private final Talkativeness talkativeness;

    /** The areas are numbered from 0. */
    Excesses(WordUsers sample, int[] areaOfRegion) {
        areaOfAccount = Arrays.stream(sample.regions())
                .map(region -> areaOfRegion[region])
                .toArray();
        accountsInArea = new int[areaOfRegion.length];
        Arrays.stream(areaOfAccount).forEach(area -> accountsInArea[area]++);
        talkativeness = new Talkativeness(sample.vocabularies(), areaOfAccount, accountsInArea.length);
        tested = IntStream.range(0, accountsInArea.length)
                .filter(area -> accountsInArea[area] >= Proportion.FEWEST_ACCOUNTS)
                .toArray();
    }

    int areasTested() {
        return tested.length;
    }

    /** A word's users in an area, in ascending order. */
    int[] locals(UsedWord word, int area) {
        return Arrays.stream(word.accounts())
                .filter(account -> areaOfAccount[account] == area)
                .toArray();
    }

    /** Whether the word, asked as a topic, would have the area stand out. */
    boolean standsOut(UsedWord word, int area) {
        int[] users = new int[accountsInArea.length];
        Arrays.stream(word.accounts()).forEach(account -> users[areaOfAccount[account]]++);
        return new RegionalShares(IntStream.range(0, users.length)
                        .mapToObj(each -> new Proportion(users[each], accountsInArea[each]))
                        .toList())
                .standingOut()
                .contains(area);
    }

    /** One tweet that goes round an area says nothing of the area, so most of its users must not share a text. */
    Stream<Excess> of(UsedWord word) {
        int[] users = new int[accountsInArea.length];
        int[] mostWithOneText = new int[accountsInArea.length];
        var byAreaAndText = new Long2IntOpenHashMap();
        for (int user = 0; user < word.accounts().length; user++) {
            int area = areaOfAccount[word.accounts()[user]];
            int withText = 1 + byAreaAndText.addTo((long) word.texts()[user] << 32 | area, 1);
            users[area]++;
            mostWithOneText[area] = Math.max(mostWithOneText[area], withText);
        }
        int all = word.accounts().length;
        double[] expected = talkativeness.expected(all);
        return Arrays.stream(tested)
                .filter(area -> users[area] >= FEWEST_LOCALS
                        && users[area] > expected[area]
                        && 2 * mostWithOneText[area] <= users[area])
                .mapToObj(area -> {
                    var own = new Proportion(users[area], accountsInArea[area]);
                    return new Excess(area, logChance(own, all - users[area], expected[area] / all));
                });
    }

    /**
     * An area of busy accounts uses every word more. So the others count as only so many accounts as would leave the
     * area its {@code expectedShare} of the users by chance, and never as more than they are.
     */
    private double logChance(Proportion own, int others, double expectedShare) {
        double accounts = Math.min(areaOfAccount.length, Math.rint(own.accounts() / expectedShare));
        var rest = new Proportion(others, Math.max(others, (int) accounts - own.accounts()));
        return own.share() >= LEAST_RATIO * rest.share() ? own.logChanceWithin(own.plus(rest)) : 0;
    }
}
