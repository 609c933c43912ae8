package hinterland.census;

import hinterland.base.BinaryReader;
import hinterland.base.BinaryWriter;
import hinterland.base.Hash;
import hinterland.base.Times;
import hinterland.shards.Shards;
import java.util.Arrays;
import java.util.BitSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BinaryOperator;
import java.util.function.IntPredicate;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;

/**
 * What is known of each observation and each account.
 *
 * @param roles by observation: {@link #KEPT} and the other bits
 * @param author by observation: its account
 * @param retweets by observation, where it is {@link #KEPT} or an {@link #ORIGINAL}
 * @param bucket by observation: its time in units of {@link Times#BUCKET_SECONDS}, or {@link Times#UNDATED}
 * @param region by account: a region's index for known users, else {@link #NOWHERE} or {@link #ABROAD}
 * @param basis by account: the ordinal of a known user's {@link Basis}
 * @param lot by account: a hash of its identity, for draws that must not depend on the order of uploads
 */
public record Census(
        byte[] roles,
        int[] author,
        int[] retweets,
        int[] bucket,
        int[] region,
        byte[] basis,
        int[] lot,
        Interactions interactions) {

    /** Speaks for a collected tweet that the event keeps. */
    public static final int KEPT = 1;

    /** Speaks for a tweet, collected or referenced, that is not a retweet. */
    public static final int ORIGINAL = 1 << 1;

    /** Speaks for an original that a timeline may show. */
    public static final int CANDIDATE = 1 << 2;

    /** Holds its author's latest handle. The next three roles are alike. */
    public static final int HANDLE = 1 << 3;

    public static final int NAME = 1 << 4;
    public static final int BIO = 1 << 5;
    public static final int LOCATION = 1 << 6;

    public static final int NOWHERE = -1;
    public static final int ABROAD = -2;

    /** The most users that a model trains on. */
    public static final int LARGEST_DRAW = 20_000;

    public int accounts() {
        return region.length;
    }

    /** Whether the observation has any of the roles. */
    public boolean has(int observation, int anyRole) {
        return (roles[observation] & anyRole) != 0;
    }

    public IntStream observations(int anyRole) {
        return IntStream.range(0, roles.length).filter(i -> has(i, anyRole));
    }

    /** The accounts that wrote something. The others were only mentioned. */
    public BitSet users() {
        BitSet users = new BitSet(accounts());
        for (int i = 0; i < roles.length; i++) {
            if (has(i, KEPT | ORIGINAL)) {
                users.set(author[i]);
            }
        }
        return users;
    }

    public int[] tweetsByAccount() {
        int[] tweets = new int[accounts()];
        observations(KEPT).forEach(i -> tweets[author[i]]++);
        return tweets;
    }

    /** The eligible users, or a seeded sample of {@link #LARGEST_DRAW} of them. */
    public BitSet draw(IntPredicate eligible, long seed) {
        int[] users = users().stream().filter(eligible).toArray();
        long[] tickets = Arrays.stream(users)
                .mapToLong(account -> Hash.of(seed, lot[account]))
                .sorted()
                .toArray();
        long last = tickets.length <= LARGEST_DRAW ? Long.MAX_VALUE : tickets[LARGEST_DRAW - 1];
        BitSet drawn = new BitSet(accounts());
        Arrays.stream(users)
                .filter(account -> Hash.of(seed, lot[account]) <= last)
                .forEach(drawn::set);
        return drawn;
    }

    /**
     * Folds the observations that have any of the roles into one value for each wanted account. A value is handed over,
     * with its account, as soon as it is complete, so that only the accounts still under way are in memory. Everything
     * here runs on every core, so {@code merge} must not depend on order.
     */
    public <V> void gather(
            Shards shards,
            IntPredicate wanted,
            int anyRole,
            Shards.Mapper<V> part,
            BinaryOperator<V> merge,
            ObjIntConsumer<V> consumer) {
        record Partial<T>(T value, int parts) {}
        int[] parts = new int[accounts()];
        observations(anyRole).forEach(i -> parts[author[i]]++);
        var underWay = new ConcurrentHashMap<Integer, Partial<V>>();
        shards.visit(i -> has(i, anyRole) && wanted.test(author[i]), (tweet, i) -> {
            var gathered = new Partial<>(part.map(i, tweet), 1);
            if (parts[author[i]] > 1) {
                gathered = underWay.merge(
                        author[i], gathered, (a, b) -> new Partial<>(merge.apply(a.value(), b.value()), a.parts() + 1));
            }
            if (gathered.parts() == parts[author[i]]) {
                underWay.remove(author[i]);
                consumer.accept(gathered.value(), author[i]);
            }
        });
    }

    public void pack(BinaryWriter out) {
        out.bytes(roles).numbers(author).numbers(retweets).numbers(bucket);
        out.numbers(region).bytes(basis).numbers(lot);
        out.numbers(interactions.from()).numbers(interactions.first()).numbers(interactions.to());
    }

    public static Census unpack(BinaryReader in) {
        return new Census(
                in.bytes(),
                in.numbers(),
                in.numbers(),
                in.numbers(),
                in.numbers(),
                in.bytes(),
                in.numbers(),
                new Interactions(in.numbers(), in.numbers(), in.numbers()));
    }
}
