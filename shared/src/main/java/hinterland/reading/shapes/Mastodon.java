package hinterland.reading.shapes;

import static java.util.Objects.requireNonNullElse;

import hinterland.base.tweets.Account;
import hinterland.base.tweets.Mention;
import hinterland.reading.drafts.HtmlText;
import hinterland.reading.drafts.Ids;
import hinterland.reading.drafts.Network;
import hinterland.reading.drafts.TweetDraft;
import hinterland.reading.drafts.Visibility;
import hinterland.reading.nodes.Node;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Statuses from Mastodon's API. A boost is a retweet. */
public final class Mastodon implements Shape {
    private static final Pattern HOST = Pattern.compile("https?://([^/]+)");

    @Override
    public String name() {
        return "Mastodon";
    }

    @Override
    public boolean matches(Node record, Envelope envelope) {
        return record.literal("content") != null && record.at("account").has("acct");
    }

    @Override
    public TweetDraft draft(Node status, Envelope envelope, Function<Node, @Nullable TweetDraft> embed) {
        TweetDraft draft = new TweetDraft();
        draft.network = Network.MASTODON;
        draft.id = status.text("id");
        String time = status.text("created_at");
        draft.time = time == null ? Ids.mastodonTime(draft.id) : time;
        draft.url = status.text("url", "uri");
        draft.uri = status.text("uri", "url");
        draft.nonPublic = Visibility.restricted(status.text("visibility")) || status.has("local_only");
        draft.escaped = false;
        String html = status.literal("content");
        if (html != null) {
            var content = new HtmlText(html);
            draft.text = TweetDraft.withWarning(status.text("spoiler_text"), content.plain());
            draft.links = content.links();
        }
        draft.hashtags = status.has("tags") ? status.at("tags").texts("name") : null;
        Node account = status.at("account");
        String handle = handle(account, draft.uri);
        // An author whose server is left off is on the server that was asked, as such mentions are.
        String home = requireNonNullElse(account.text("acct"), "").contains("@") ? null : draft.uri;
        List<Mention> mentions = status.at("mentions").children().stream()
                .map(named -> new Mention(named.text("id"), handle(named, home)))
                .toList();
        draft.mentions = mentions;
        draft.author = account(account, handle);

        draft.retweets = status.count("reblogs_count");
        draft.likes = status.count("favourites_count");
        draft.language = status.text("language");
        String addressee = status.text("in_reply_to_account_id");
        String addresseeHandle = Stream.concat(Stream.of(new Mention(account.text("id"), handle)), mentions.stream())
                .filter(known -> addressee != null && addressee.equals(known.id()))
                .findFirst()
                .map(Mention::handle)
                .orElse(null);
        draft.reply(status.text("in_reply_to_id"), addressee, addresseeHandle);
        draft.retweeted = embed.apply(status.at("reblog"));
        draft.quoted = embed.apply(status.at("quote").at("quoted_status").or(status.at("quote")));
        return draft;
    }

    public static Account account(Node account) {
        return account(account, handle(account, null));
    }

    private static Account account(Node account, @Nullable String handle) {
        var fields = new ProfileFields(account.at("fields").children());
        Account author = new Account(
                account.text("id"),
                handle,
                account.text("display_name"),
                fields.location(),
                new HtmlText(requireNonNullElse(account.text("note"), "")).plain(),
                account.count("followers_count"),
                account.count("following_count"),
                account.count("statuses_count"));
        return account.has("noindex") || fields.optOut() ? author.with(Account.Indexing.REFUSED) : author;
    }

    /**
     * A server leaves its own name off its accounts, and other servers have namesakes.
     *
     * @param home an address on that server, for an account that has none
     */
    private static @Nullable String handle(Node account, @Nullable String home) {
        String handle = account.text("acct");
        Matcher host = HOST.matcher(requireNonNullElse(account.text("url", "uri"), requireNonNullElse(home, "")));
        return handle != null && !handle.contains("@") && host.lookingAt() ? handle + "@" + host.group(1) : handle;
    }
}
