package hinterland.census;

import hinterland.base.Hash;
import hinterland.base.Recent;
import hinterland.places.Gazetteer;
import hinterland.places.Location;
import hinterland.shards.Block;
import hinterland.shards.Shards;
import hinterland.tweets.Geotag;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntFunction;

/** Every observation of an event as columns of numbers, from one pass over its shards. */
final class Observations {
    static final int NONE = Block.NONE;

    final int size;
    final int[] tweet;
    final long[] order;
    final long[] echo;
    final short[] flags;
    final int[] bucket;
    final int[] reported;
    final int[] retweeted;
    final int[] quoted;
    final int[] author;

    /** An index into {@link #locations}, or {@link #NONE}. */
    final int[] location;

    final short[] geotag;

    /** The targets of observation i are those from {@code firstTarget[i]} up to {@code firstTarget[i + 1]}. */
    final int[] firstTarget;

    final IntArrayList targets = new IntArrayList();
    final List<String> locations = new ArrayList<>();
    final BitSet deletedTweets = new BitSet();
    final Accounts accounts;
    int tweets;

    private int next;

    private Observations(int size) {
        this.size = size;
        tweet = new int[size];
        order = new long[size];
        echo = new long[size];
        flags = new short[size];
        bucket = new int[size];
        reported = new int[size];
        retweeted = new int[size];
        quoted = new int[size];
        author = new int[size];
        location = new int[size];
        geotag = new short[size];
        firstTarget = new int[size + 1];
        accounts = new Accounts(size / 2);
    }

    static Observations of(Shards shards, List<Survey.Source> sources, Scope scope, Gazetteer gazetteer) {
        record Seen(List<Sighting> sightings, List<String> deletions) {}
        IntFunction<Survey.Source> sourceOf = Survey.Source.byObservation(sources);
        int size = sources.stream().mapToInt(Survey.Source::observations).sum();
        var all = new Observations(size);
        var tweetNumbers = new Long2IntOpenHashMap(size * 3 / 4);
        var locationNumbers = new Object2IntOpenHashMap<String>();
        var locate = new Recent<Geotag, Location>(gazetteer::locate);
        var deletions = new LongArrayList();
        shards.scan(
                block -> {
                    Survey.Source source = sourceOf.apply(block.first());
                    List<Sighting> sightings = new ArrayList<>(block.end() - block.first());
                    for (int i = block.first(); i < block.end(); i++) {
                        sightings.add(Sighting.of(block, i, source, scope, locate));
                    }
                    return new Seen(sightings, block.deletions());
                },
                seen -> {
                    seen.sightings().forEach(sighting -> all.add(sighting, tweetNumbers, locationNumbers));
                    seen.deletions().forEach(id -> deletions.add(Hash.of(id)));
                });
        deletions
                .longStream()
                .filter(tweetNumbers::containsKey)
                .forEach(key -> all.deletedTweets.set(tweetNumbers.get(key)));
        all.mergeAccounts();
        new Identities(all).settle();
        return all;
    }

    boolean has(int observation, int flag) {
        return (flags[observation] & flag) != 0;
    }

    private void add(Sighting seen, Long2IntOpenHashMap tweetNumbers, Object2IntOpenHashMap<String> locationNumbers) {
        int i = next++;
        tweet[i] = tweetNumbers.computeIfAbsent(seen.key(), (long key) -> tweets++);
        order[i] = seen.order();
        echo[i] = seen.echo();
        flags[i] = (short) seen.flags();
        bucket[i] = seen.bucket();
        reported[i] = seen.retweets();
        retweeted[i] = seen.retweeted();
        quoted[i] = seen.quoted();
        author[i] = accounts.number(seen.author(), seen.order());
        location[i] =
                seen.location() == null ? NONE : locationNumbers.computeIfAbsent(seen.location(), this::addLocation);
        geotag[i] = (short) seen.geotag();
        for (Sighting.Name target : seen.targets()) {
            targets.add(accounts.number(target, seen.order()));
        }
        firstTarget[i + 1] = targets.size();
    }

    private int addLocation(String text) {
        locations.add(text);
        return locations.size() - 1;
    }

    private void mergeAccounts() {
        int[] merged = accounts.merged();
        Arrays.setAll(author, i -> merged[author[i]]);
        targets.replaceAll((int target) -> merged[target]);
    }
}
