package hinterland.timelines;

import static java.util.Objects.requireNonNull;

import it.unimi.dsi.fastutil.ints.Int2ObjectMap;
import it.unimi.dsi.fastutil.ints.Int2ObjectOpenHashMap;
import it.unimi.dsi.fastutil.ints.IntOpenHashSet;
import it.unimi.dsi.fastutil.ints.IntSet;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** The tweets and authors that a query leaves out. A dropped tweet takes its twins with it: those with its link, or nearly its text. */
final class Exclusions {
    private final TweetOffer offer;
    private final LongSet idsAndTexts = new LongOpenHashSet();
    private final IntSet handles = new IntOpenHashSet();
    private final IntSet textsAndLinks = new IntOpenHashSet();
    private final List<String> unmatched = new ArrayList<>();
    private final List<TextPrint> dropped = new ArrayList<>();
    private final Int2ObjectMap<TextPrint> printByOrder = new Int2ObjectOpenHashMap<>();
    private final boolean withTwins;

    /** It drops nothing until the query's names are added, one by one. */
    Exclusions(Query query, TweetOffer offer) {
        this.offer = offer;
        withTwins = !query.repeats();
    }

    void add(String name) {
        List<PoolEntry> tweets = named(TweetKey.parse(name), offer);
        int handle = handleKey(name);
        handles.add(handle);
        if (tweets.isEmpty() && offer.pool().entries().stream().noneMatch(entry -> entry.handle() == handle)) {
            unmatched.add(name);
        }
        tweets.forEach(entry -> idsAndTexts.add(entry.idAndText()));
        if (withTwins && !tweets.isEmpty()) {
            tweets.forEach(this::dropTwins);
            dropped.addAll(prints(tweets));
        }
    }

    private void dropTwins(PoolEntry entry) {
        textsAndLinks.add(entry.text());
        textsAndLinks.add(entry.link());
    }

    /** Each is read once. */
    private List<TextPrint> prints(List<PoolEntry> entries) {
        List<PoolEntry> unread = entries.stream()
                .filter(entry -> !printByOrder.containsKey(entry.order()))
                .toList();
        List<ServedTweet> read = unread.isEmpty() ? List.of() : offer.tweets().apply(unread);
        IntStream.range(0, unread.size())
                .forEach(k -> printByOrder.put(
                        unread.get(k).order(), TextPrint.of(read.get(k).text())));
        return entries.stream()
                .map(entry -> requireNonNull(printByOrder.get(entry.order())))
                .toList();
    }

    /** A pool holds no texts, so near copies are sought only among picks. */
    void dropNearCopies(List<PoolEntry> picked) {
        List<TextPrint> said = prints(dropped.isEmpty() ? List.of() : picked);
        IntStream.range(0, said.size())
                .filter(k -> dropped.stream().anyMatch(said.get(k)::matches))
                .mapToObj(picked::get)
                .forEach(this::dropTwins);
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
        return !handles.isEmpty()
                && (idsAndTexts.contains(entry.idAndText())
                        || handles.contains(entry.handle())
                        || entry.isTwinOf(textsAndLinks));
    }

    /** Those that name nothing in the pool. */
    List<String> unmatched() {
        return unmatched;
    }
}
