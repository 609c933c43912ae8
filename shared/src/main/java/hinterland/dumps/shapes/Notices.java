package hinterland.dumps.shapes;

import hinterland.dumps.nodes.Node;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The messages that streams and APIs send between tweets. */
public final class Notices {
    private static final List<String> KINDS = List.of(
            "delete",
            "limit",
            "scrub_geo",
            "status_withheld",
            "user_withheld",
            "disconnect",
            "warning",
            "control",
            "direct_message",
            "target_object",
            "user_delete",
            "user_undelete",
            "user_protect",
            "user_unprotect",
            "user_suspend",
            "user_unsuspend",
            "withheld",
            "drop",
            "undrop",
            "tweet_edit",
            "connection_issue");

    /** These can also stand beside tweets, so they make a notice only of a record with none. */
    private static final List<String> REMARKS = List.of(
            "errors",
            "error",
            "detail",
            "info",
            "warn",
            "meta",
            "search_metadata",
            "friends",
            "event",
            "verb",
            "instructions");

    private Notices() {}

    public static boolean is(Node record) {
        Node message = record.at("data").or(record);
        return !message.has("text") && KINDS.stream().anyMatch(message::has);
    }

    /** An error, or a page with no results. */
    public static boolean isEmptyAnswer(Node record) {
        return (REMARKS.stream().anyMatch(record::has) && !record.has("payload")) || timeline(record.at("data"));
    }

    private static boolean timeline(Node node) {
        return node.has("instructions") || node.children().stream().anyMatch(Notices::timeline);
    }

    /** The tweet to erase, as API v1.1, v2's compliance stream and jobs, Gnip and Mastodon name it. */
    public static @Nullable String deletedId(Node record) {
        Node delete = record.at("data").or(record).at("delete");
        if (delete.exists()) {
            return delete.at("status").or(delete.at("tweet")).text("id_str", "id");
        } else if ("delete".equals(record.text("verb", "action"))) {
            return record.at("object").or(record).text("id");
        }
        return "delete".equals(record.text("event")) ? record.text("payload") : null;
    }
}
