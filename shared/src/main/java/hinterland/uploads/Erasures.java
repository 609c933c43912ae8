package hinterland.uploads;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toCollection;

import hinterland.base.Hash;
import hinterland.tweets.Mention;
import hinterland.tweets.Tweet;
import java.util.Collection;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The accounts that have been erased from an event. Only hashes of their ids and handles are kept, one to a line of
 * {@code erased.txt}, so that they stay out of every later upload.
 */
public record Erasures(NavigableSet<String> marks) {
    public static final Erasures NONE = new Erasures(Collections.emptyNavigableSet());

    public static Erasures parse(byte[] file) {
        return new Erasures(new String(file, UTF_8)
                .lines()
                .map(String::strip)
                .filter(line -> !line.isEmpty())
                .collect(toCollection(TreeSet::new)));
    }

    public byte[] toBytes() {
        return marks.stream().map(mark -> mark + "\n").collect(joining()).getBytes(UTF_8);
    }

    public static Erasures of(Collection<Mention> accounts) {
        return new Erasures(accounts.stream()
                .flatMap(account -> marksOf(account.id(), account.handle()))
                .collect(toCollection(TreeSet::new)));
    }

    public Erasures plus(Erasures others) {
        return new Erasures(Stream.concat(marks.stream(), others.marks.stream()).collect(toCollection(TreeSet::new)));
    }

    private boolean covers(@Nullable String id, @Nullable String handle) {
        return marksOf(id, handle).anyMatch(marks::contains);
    }

    /** Drops the accounts' tweets and the retweets of those, and takes the accounts out of the tweets that remain. */
    List<Tweet> from(List<Tweet> tweets) {
        return marks.isEmpty()
                ? tweets
                : tweets.stream().map(this::from).filter(Objects::nonNull).toList();
    }

    private @Nullable Tweet from(@Nullable Tweet tweet) {
        if (tweet == null || covers(tweet.author().id(), tweet.author().handle())) {
            return null;
        }
        Tweet original = from(tweet.retweeted());
        if (original == null && tweet.retweeted() != null) {
            return null;
        }
        Mention answered = tweet.repliesTo();
        return new Tweet(
                tweet.id(),
                tweet.createdAt(),
                tweet.observedAt(),
                tweet.text(),
                tweet.author(),
                tweet.retweets(),
                tweet.language(),
                tweet.hashtags(),
                tweet.links(),
                tweet.mentions().stream().map(this::from).toList(),
                answered == null ? null : from(answered),
                original,
                from(tweet.quoted()),
                tweet.geotag(),
                tweet.url(),
                tweet.reconstructed(),
                tweet.uri());
    }

    private Mention from(Mention mention) {
        return covers(mention.id(), mention.handle()) ? Mention.NOBODY : mention;
    }

    private static Stream<String> marksOf(@Nullable String id, @Nullable String handle) {
        return Stream.concat(
                        Stream.ofNullable(id),
                        Stream.ofNullable(handle).map(text -> "@" + text.toLowerCase(Locale.ROOT)))
                .map(text -> HexFormat.of().toHexDigits(Hash.of(text)));
    }
}
