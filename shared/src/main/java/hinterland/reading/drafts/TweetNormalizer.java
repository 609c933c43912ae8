package hinterland.reading.drafts;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import hinterland.base.tweets.Account;
import hinterland.base.tweets.Mention;
import hinterland.base.tweets.Reactions;
import hinterland.base.tweets.Tweet;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Turns drafts into tweets, by the rules that hold whatever the source. */
public final class TweetNormalizer {
    private static final Pattern RETWEET =
            Pattern.compile("\\s*+RT\\s++@(\\w++(?:[.@-]\\w++(?=[\\w.@-]{0,80}+:))*+)\\s*+:?\\s*+");

    private static final Pattern SUBTAG = Pattern.compile("[a-z]{2,3}(-[a-z0-9]{2,8}){0,3}");

    /** Codes that Twitter kept after ISO 639 withdrew them. */
    private static final Map<String, String> RENAMED = Map.of("in", "id", "iw", "he");

    public enum AccountIds {
        EXACT,
        ROUNDED
    }

    private final AccountIds accountIds;
    private final Map<String, Optional<String>> languages = new HashMap<>();

    public TweetNormalizer(AccountIds accountIds) {
        this.accountIds = accountIds;
    }

    /** The time comes already read, because a collected tweet with an unreadable one is rejected. */
    public Tweet normalize(TweetDraft draft, long createdAt) {
        return tweet(draft, createdAt, draft.observedAt == Tweet.NO_TIME ? createdAt : draft.observedAt);
    }

    private Tweet tweet(TweetDraft draft, long createdAt, long observedAt) {
        String text = Texts.wellFormed(requireNonNullElse(draft.text, ""));
        text = draft.escaped ? Texts.unescaped(text) : text;
        Account author =
                account(draft.protection == Protection.PUBLIC ? draft.author.seenPublic(observedAt) : draft.author);
        String id = Ids.clean(draft.id);
        if (id == null) {
            String who = requireNonNullElse(author.handle(), requireNonNullElse(author.id(), ""));
            id = Ids.derived(Tweet.DERIVED_ID, who.toLowerCase(Locale.ROOT), Long.toString(createdAt), text);
        }
        List<Mention> mentions = new ArrayList<>();
        for (Mention mention :
                draft.mentions == null ? draft.network.mentions(text, author.handle()) : draft.mentions) {
            mentions.add(mention(mention.id(), mention.handle()));
        }
        Tweet quoted = null;
        if (draft.quoted != null && draft.quoted.text != null) {
            quoted = embedded(draft.quoted, observedAt);
        } else if (draft.quoted != null) {
            // With no text to make a tweet of, the quote still counts as an interaction.
            mentions.add(mention(draft.quoted.author.id(), draft.quoted.author.handle()));
        }
        mentions.removeIf(Mention.NOBODY::equals);
        Tweet tweet = new Tweet(
                id,
                createdAt,
                observedAt,
                text,
                author,
                Math.max(draft.retweets, 0),
                new Reactions(draft.likes),
                language(draft.language),
                TextEntities.normalHashtags(draft.hashtags == null ? TextEntities.hashtags(text) : draft.hashtags),
                TextEntities.outwardLinks(draft.links == null ? TextEntities.links(text) : draft.links),
                List.copyOf(mentions),
                draft.repliesTo == null ? null : mention(draft.repliesTo.id(), draft.repliesTo.handle()),
                null,
                quoted,
                draft.geotag,
                draft.url != null && TextEntities.web(draft.url) ? draft.url : null,
                false,
                draft.uri);
        if (draft.retweeted != null && draft.retweeted.text != null) {
            return retweet(tweet, embedded(draft.retweeted, observedAt));
        }
        boolean marked = draft.retweeted != null
                || (text.contains("RT") && RETWEET.matcher(text).lookingAt());
        return marked ? withOriginal(tweet, reconstruct(tweet, draft.retweeted), text, tweet) : tweet;
    }

    private Tweet embedded(TweetDraft draft, long observedAt) {
        long time = TimeParser.read(draft.time, draft.snowflake(), draft.order);
        return tweet(draft, time < 0 ? Tweet.NO_TIME : time, observedAt);
    }

    /** A retweet's own text and entities are cut at 140 characters, so it takes them from the original. */
    private static Tweet retweet(Tweet tweet, Tweet original) {
        String handle = original.author().handle();
        Matcher prefix = handle == null ? RETWEET.matcher(tweet.text()) : null;
        handle = prefix != null && prefix.lookingAt() ? prefix.group(1) : handle;
        String text = handle == null ? original.text() : "RT @" + handle + ": " + original.text();
        return withOriginal(tweet, requireNonNullElse(original.retweeted(), original), text, original);
    }

    private static Tweet withOriginal(Tweet tweet, Tweet original, String text, Tweet entities) {
        Mention author = new Mention(original.author().id(), original.author().handle());
        List<Mention> mentions = new ArrayList<>(entities.mentions());
        if (!author.equals(Mention.NOBODY) && mentions.stream().noneMatch(mention -> names(mention, author.handle()))) {
            mentions.add(0, author);
        }
        return new Tweet(
                tweet.id(),
                tweet.createdAt(),
                tweet.observedAt(),
                text,
                tweet.author(),
                tweet.retweets(),
                tweet.reactions(),
                tweet.language(),
                entities.hashtags(),
                entities.links(),
                List.copyOf(mentions),
                tweet.repliesTo(),
                original,
                tweet.quoted(),
                tweet.geotag(),
                tweet.url(),
                false,
                tweet.uri());
    }

    /** @param pointer what the source says of the original, short of its text */
    private Tweet reconstruct(Tweet retweet, @Nullable TweetDraft pointer) {
        Matcher prefix = RETWEET.matcher(retweet.text());
        List<String> handles = new ArrayList<>();
        int start = 0;
        while (prefix.region(start, retweet.text().length()).lookingAt()) {
            handles.add(prefix.group(1));
            start = prefix.end();
        }
        String text = retweet.text().substring(start).strip();
        // In "RT @a: RT @b: …" the words are b's, and the pointer is to a's tweet.
        TweetDraft known = pointer == null || handles.size() > 1 ? new TweetDraft() : pointer;
        Account author = account(known.author);
        if (author.handle() == null && !handles.isEmpty()) {
            String handle = handles.get(handles.size() - 1);
            Optional<String> mentioned = retweet.mentions().stream()
                    .filter(mention -> names(mention, handle))
                    .findFirst()
                    .map(Mention::id);
            author = TweetDraft.account(mentioned.orElse(author.id()), handle);
        }
        String id = Ids.clean(known.id);
        boolean exact = id != null && !Ids.floating(id) && !(Ids.tooLongForDouble(id) && rounded(id, retweet.id()));
        long posted = exact ? Ids.time(id) : Tweet.NO_TIME;
        String who = requireNonNullElse(author.handle(), requireNonNullElse(author.id(), ""));
        Set<String> credited =
                handles.stream().map(handle -> handle.toLowerCase(Locale.ROOT)).collect(toSet());
        return new Tweet(
                exact ? requireNonNull(id) : Ids.derived(Tweet.RECONSTRUCTED_ID, who.toLowerCase(Locale.ROOT), text),
                posted == Tweet.NO_TIME ? retweet.createdAt() : posted,
                retweet.observedAt(),
                text,
                author,
                retweet.retweets(),
                new Reactions(known.likes),
                retweet.language(),
                retweet.hashtags(),
                retweet.links(),
                retweet.mentions().stream()
                        .filter(m -> m.handle() == null
                                || !credited.contains(m.handle().toLowerCase(Locale.ROOT)))
                        .toList(),
                null,
                null,
                null,
                null,
                exact ? null : address(retweet),
                true,
                null);
    }

    /** A retweet's text, without the marks that credit its original. */
    public static String retweetedText(String text) {
        Matcher prefix = RETWEET.matcher(text);
        int start = 0;
        while (prefix.region(start, text.length()).lookingAt()) {
            start = prefix.end();
        }
        return text.substring(start);
    }

    private static boolean rounded(String originalId, String retweetId) {
        return originalId.endsWith("00") && retweetId.endsWith("00");
    }

    private static @Nullable String address(Tweet tweet) {
        return tweet.url() == null && Ids.digits(tweet.id()) ? "https://x.com/i/status/" + tweet.id() : tweet.url();
    }

    private static boolean names(Mention mention, @Nullable String handle) {
        return handle != null && handle.equalsIgnoreCase(mention.handle());
    }

    public Account account(Account given) {
        Mention who = mention(given.id(), given.handle());
        return new Account(
                who.id(),
                who.handle(),
                Texts.tidy(given.name()),
                Texts.tidy(given.location()),
                "".equals(given.bio()) && String.valueOf(who.id()).startsWith("did:") ? "" : Texts.tidy(given.bio()),
                given.followers(),
                given.friends(),
                given.tweets(),
                given.publicAt(),
                given.indexing());
    }

    /** A rounded id could join two people, or part one from their exact id in another file. A handle does neither. */
    private Mention mention(@Nullable String givenId, @Nullable String givenHandle) {
        String handle =
                Texts.tidy(givenHandle != null && givenHandle.startsWith("@") ? givenHandle.substring(1) : givenHandle);
        String id = TweetDraft.present(givenId) ? Ids.clean(givenId) : null;
        if (handle != null && Ids.isDid(handle)) {
            return new Mention(id == null ? handle : id, null);
        } else if (id == null) {
            return new Mention(null, handle);
        }
        boolean rounded =
                Ids.floating(id) || (accountIds == AccountIds.ROUNDED && id.endsWith("00") && Ids.tooLongForDouble(id));
        // With no handle, a rounded id is all there is, unless it is so coarse that it stands for many.
        return new Mention(rounded && (handle != null || Ids.coarse(id)) ? null : id, handle);
    }

    private @Nullable String language(@Nullable String given) {
        return given == null
                ? null
                : languages.computeIfAbsent(given, TweetNormalizer::tag).orElse(null);
    }

    private static Optional<String> tag(String given) {
        String tag = given.toLowerCase(Locale.ROOT).replace('_', '-');
        return Optional.of(RENAMED.getOrDefault(tag, tag)).filter(SUBTAG.asMatchPredicate());
    }
}
