package hinterland.reading.shapes;

import static java.util.Objects.requireNonNullElse;

import hinterland.base.tweets.Account;
import hinterland.base.tweets.Mention;
import hinterland.reading.drafts.PostLink;
import hinterland.reading.drafts.TimeParser;
import hinterland.reading.drafts.TweetDraft;
import hinterland.reading.drafts.Visibility;
import hinterland.reading.nodes.Node;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Bluesky's post views, alone or as the items of a feed or thread, and its profiles. */
public final class Bluesky implements Shape {
    @Override
    public String name() {
        return "Bluesky";
    }

    /** A feed's item is claimed whole, because the parents shown with it were not collected. A thread's are. */
    @Override
    public boolean matches(Node record, Envelope envelope) {
        Node post = record.has("replies") || record.has("parent")
                ? record
                : record.at("post").or(record);
        return post.at("author").has("did") && post.at("record").literal("text") != null;
    }

    @Override
    public TweetDraft draft(Node item, Envelope envelope, Function<Node, @Nullable TweetDraft> embed) {
        Node post = item.at("post").or(item);
        Node record = post.at("record").or(post.at("value"));
        Node author = post.at("author");
        TweetDraft draft = post(post.text("uri"), record, post.text("indexedAt", "indexed_at"));
        draft.nonPublic |= hidden(post) || hidden(author);
        draft.author = account(author);

        draft.retweets = post.count("repostCount", "repost_count");
        draft.likes = post.count("likeCount", "like_count");
        Node quote = post.at("embed").at("record");
        quote = quote.at("record").or(quote);
        draft.quoted = quote.has("value") ? embed.apply(quote) : draft.quoted;
        return item.at("reason").has("by") ? repost(item.at("reason"), draft) : draft;
    }

    /** A feed gives a repost as the reason for showing its original. Older ones do not give its address. */
    private static TweetDraft repost(Node reason, TweetDraft original) {
        TweetDraft draft = new TweetDraft();
        draft.id = reason.text("uri");
        draft.time = reason.text("indexedAt", "indexed_at");
        draft.text = original.text;
        draft.escaped = false;
        draft.language = original.language;
        draft.url = original.url;
        draft.author = account(reason.at("by"));
        draft.nonPublic = hidden(reason.at("by"));
        draft.retweeted = original;
        return draft;
    }

    public static Account account(Node profile) {
        return new Account(
                profile.text("did"),
                profile.text("handle"),
                profile.text("displayName", "display_name"),
                null,
                // Only a full profile has counts, and it leaves out a bio that is empty.
                profile.has("followersCount")
                        ? requireNonNullElse(profile.text("description"), "")
                        : profile.text("description"),
                profile.count("followersCount"),
                profile.count("followsCount"),
                profile.count("postsCount"));
    }

    /** What a post's own record says, which is all but its author and its counts. */
    static TweetDraft post(@Nullable String uri, Node record, @Nullable String receivedAt) {
        TweetDraft draft = new TweetDraft();
        draft.id = uri;
        // Clients write the record's time, and some write nonsense.
        draft.time = Stream.of(record.text("createdAt", "created_at"), receivedAt)
                .filter(time -> TimeParser.read(time, null, null) > 0)
                .findFirst()
                .orElse(null);
        draft.text = record.literal("text");
        draft.escaped = false;
        draft.nonPublic = hidden(record);
        PostLink link = PostLink.in(uri);
        draft.url = link == null ? null : link.url();
        draft.language = record.at("langs").texts().stream().findFirst().orElse(null);
        facets(record, draft);

        String parent = record.at("reply").at("parent").text("uri");
        PostLink addressee = PostLink.in(parent);
        draft.reply(parent, addressee == null ? null : addressee.author(), null);
        Node quote = record.at("embed").at("record");
        PostLink quoted = PostLink.in(quote.at("record").or(quote).text("uri"));
        if (quoted != null) {
            draft.quoted = new TweetDraft();
            draft.quoted.author = TweetDraft.account(quoted.author(), null);
        }
        return draft;
    }

    /** Whether a view's labels, or those that a record gives itself, hide it. A label with "neg" withdraws one. */
    public static boolean hidden(Node labelled) {
        Node labels = labelled.at("labels");
        return labels.at("values").or(labels).children().stream()
                .anyMatch(label -> !label.has("neg") && Visibility.hiddenByLabel(label.text("val")));
    }

    private static void facets(Node record, TweetDraft draft) {
        List<String> hashtags = record.at("tags").texts();
        Set<String> links = new LinkedHashSet<>();
        List<Mention> mentions = new ArrayList<>();
        for (Node facet : record.at("facets").children()) {
            Node features = facet.at("features");
            hashtags.addAll(features.texts("tag"));
            links.addAll(features.texts("uri"));
            features.texts("did").forEach(did -> mentions.add(new Mention(did, null)));
        }
        Optional.ofNullable(record.at("embed").at("external").text("uri")).ifPresent(links::add);
        draft.hashtags = hashtags.isEmpty() ? null : hashtags;
        draft.links = links.isEmpty() ? null : List.copyOf(links);
        draft.mentions = mentions;
    }
}
