package hinterland.timelines;

import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.stream.IntStream;

/** The tweets and authors that a query leaves out. A dropped tweet takes its twins with it: those with its text, its link or its key terms. */
final class Exclusions {
    private final LongSet idsAndTexts = new LongOpenHashSet();
    private final IntSet handles = new IntOpenHashSet();
    private final IntSet textsAndLinks = new IntOpenHashSet();
    private final List<Telling> tellings = new ArrayList<>();
    private final List<String> unmatched = new ArrayList<>();

    Exclusions(Query query, TweetOffer offer) {
        for (String name : new LinkedHashSet<>(query.exclude())) {
            List<PoolEntry> tweets = named(TweetKey.parse(name), offer);
            for (PoolEntry entry : tweets) {
                idsAndTexts.add(entry.idAndText());
                if (!query.repeats()) {
                    textsAndLinks.add(entry.text());
                    textsAndLinks.add(entry.link());
                    tellings.add(entry.telling());
                }
            }
            int handle = handleKey(name);
            handles.add(handle);
            if (tweets.isEmpty() && offer.pool().entries().stream().noneMatch(entry -> entry.handle() == handle)) {
                unmatched.add(name);
            }
        }
    }

    /** A bare id names every tweet that has it, and a key only its own. */
    private static List<PoolEntry> named(TweetKey key, TweetOffer offer) {
        int id = PoolEntry.idKey(key.id());
        List<PoolEntry> namesakes = offer.pool().entries().stream()
                .filter(entry -> entry.id() == id)
                .toList();
        if (namesakes.isEmpty() || key.textHash().isEmpty()) {
            return namesakes;
        }
        List<ServedTweet> tweets = offer.tweets().apply(namesakes);
        return IntStream.range(0, namesakes.size())
                .filter(k -> key.names(tweets.get(k)))
                .mapToObj(namesakes::get)
                .toList();
    }

    private static int handleKey(String name) {
        return PoolEntry.handleKey(name.replaceFirst("^@", ""));
    }

    boolean drop(PoolEntry entry) {
        return idsAndTexts.contains(entry.idAndText())
                || handles.contains(entry.handle())
                || entry.isTwinOf(textsAndLinks)
                || tellings.stream().anyMatch(entry.telling()::echoes);
    }

    /** Those that name nothing in the pool. */
    List<String> unmatched() {
        return unmatched;
    }
}
