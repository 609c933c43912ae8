package hinterland.timelines;

import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.stream.IntStream;

/** The tweets and authors that a query leaves out. A dropped tweet takes its twins with it: those with its link, or nearly its text. */
final class Exclusions {
    private final TweetOffer offer;
    private final LongSet idsAndTexts = new LongOpenHashSet();
    private final IntSet handles = new IntOpenHashSet();
    private final IntSet textsAndLinks = new IntOpenHashSet();
    private final NearCopies nearCopies;
    private final List<String> unmatched = new ArrayList<>();

    Exclusions(Query query, TweetOffer offer) {
        this.offer = offer;
        List<PoolEntry> dropped = new ArrayList<>();
        for (String name : new LinkedHashSet<>(query.exclude())) {
            List<PoolEntry> tweets = named(TweetKey.parse(name), offer);
            dropped.addAll(tweets);
            int handle = handleKey(name);
            handles.add(handle);
            if (tweets.isEmpty() && offer.pool().entries().stream().noneMatch(entry -> entry.handle() == handle)) {
                unmatched.add(name);
            }
        }
        dropped.forEach(entry -> idsAndTexts.add(entry.idAndText()));
        List<PoolEntry> withTwins = query.repeats() ? List.of() : dropped;
        withTwins.forEach(this::dropTwins);
        nearCopies = new NearCopies(texts(withTwins));
    }

    private void dropTwins(PoolEntry entry) {
        textsAndLinks.add(entry.text());
        textsAndLinks.add(entry.link());
    }

    private List<String> texts(List<PoolEntry> entries) {
        return entries.isEmpty()
                ? List.of()
                : offer.tweets().apply(entries).stream().map(ServedTweet::text).toList();
    }

    /** A pool holds no texts, so near copies are sought only among picks. Returns whether any of these is one. */
    boolean dropNearCopies(List<PoolEntry> picked) {
        List<String> texts = texts(nearCopies.isEmpty() ? List.of() : picked);
        int[] copies = IntStream.range(0, texts.size())
                .filter(k -> nearCopies.include(texts.get(k)))
                .toArray();
        IntStream.of(copies).mapToObj(picked::get).forEach(this::dropTwins);
        return copies.length > 0;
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
                || entry.isTwinOf(textsAndLinks);
    }

    /** Those that name nothing in the pool. */
    List<String> unmatched() {
        return unmatched;
    }
}
