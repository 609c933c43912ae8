package hinterland.timelines;

import static java.util.Comparator.comparingDouble;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import org.junit.jupiter.api.Test;

class StoryCoverageTest {
    private final StoryCoverage coverage = new StoryCoverage(List.of(
            new ServingManifest.ServedStory(1, "won", 9, 0.4f, new float[] {1, 0, 0.3f}, null),
            new ServingManifest.ServedStory(2, "turnout", 9, 0.3f, new float[] {0, 1, 0}, null),
            new ServingManifest.ServedStory(3, "landslide", 9, 0.3f, new float[] {0.3f, 0, 1}, null)));

    @Test
    void aKeyTermThatWasUsedCountsAgainstAnotherStorysTweet() {
        var repeating = new Telling(2, 511 << Telling.TERM_BITS | 5, 0, 0);
        var fresh = new Telling(2, 5, 0, 0);
        double before = coverage.worth(fresh);
        assertThat(coverage.worth(repeating)).isGreaterThan(before);

        coverage.add(new Telling(1, 511, 0, 0));

        assertThat(coverage.worth(fresh)).isEqualTo(before).isGreaterThan(coverage.worth(repeating));
    }

    @Test
    void aStoryToldOftenStillComesBeforePoorChatter() {
        var retelling = new Telling(1, 0, 0, 0);
        for (int pick = 0; pick < 10; pick++) {
            coverage.add(retelling);
        }

        assertThat(coverage.worth(retelling))
                .isLessThan(coverage.worth(new Telling(2, 0, 0, 0)))
                .isGreaterThan(coverage.worth(new Telling(Telling.NO_STORY, 0, 0, -2)));
    }

    @Test
    void theMainNewsLeadsAndThenGivesWayInWhateverStory() {
        var central = new Telling(2, 0, 1, 0);
        var aside = new Telling(2, 0, 0, 0);
        assertThat(coverage.worth(central)).isGreaterThan(coverage.worth(aside));

        coverage.add(new Telling(1, 0, 1, 0));

        assertThat(coverage.worth(central)).isLessThan(coverage.worth(aside));
    }

    @Test
    void theLazySearchFindsWhatAFullOneWould() {
        var random = new Random(4);
        var ranked = new RankedGroup(0, 0, new ArrayList<>());
        for (int k = 0; k < 300; k++) {
            long terms = random.nextInt(1, 100) << Telling.TERM_BITS | random.nextInt(1, 100);
            var telling = new Telling(random.nextInt(4), terms, random.nextFloat(), 3 * random.nextFloat());
            ranked.entries.add(new PoolEntry(k, k, 0, false, false, telling, 0, 0, k, k, k, k, k, 0));
        }
        List<PoolEntry> left = new ArrayList<>(ranked.entries);
        ToDoubleFunction<PoolEntry> worth = entry -> coverage.worth(entry.telling());
        for (int pick = 0; pick < 50; pick++) {
            ranked.advance(entry -> !left.contains(entry), entry -> PickCost.LEAST);
            PoolEntry best = ranked.worthiest(worth, left::contains);

            assertThat(best).isEqualTo(Collections.max(left, comparingDouble(worth)));
            left.remove(best);
            coverage.add(best.telling());
        }
    }
}
