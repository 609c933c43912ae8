package hinterland.dumps.batches;

import static java.util.Objects.requireNonNull;

import hinterland.dumps.Batch;
import hinterland.dumps.drafts.Ids;
import hinterland.dumps.drafts.TimeParser;
import hinterland.dumps.drafts.TweetDraft;
import hinterland.dumps.drafts.TweetNormalizer;
import hinterland.tweets.Notice;
import hinterland.tweets.Tweet;
import java.util.ArrayList;
import java.util.List;

/** What one worker gathers from one batch of records. */
public final class ParsedBatch {
    /** Four times X's longest post. A text's words take some twenty times its size in later stages. */
    private static final int LONGEST_TEXT = 100_000;

    private record Dated(TweetDraft draft, long createdAt) {}

    private final ReadCounts counts = new ReadCounts();
    private final List<Dated> drafts = new ArrayList<>();

    /** Finished at once, while their drafts are in the processor's cache, and again if the ids prove to be rounded. */
    private final List<Tweet> tweets = new ArrayList<>();

    private final TweetNormalizer exact = new TweetNormalizer(TweetNormalizer.AccountIds.EXACT);
    private final List<Notice> notices = new ArrayList<>();
    private final RoundingEvidence accountIds = new RoundingEvidence();

    public ReadCounts counts() {
        return counts;
    }

    public void tweet(String shape, TweetDraft draft, String file, long line) {
        long createdAt = TimeParser.read(draft.time, draft.id, draft.order);
        if (createdAt == TimeParser.AMBIGUOUS) {
            counts.reject(file, line, TimeParser.ambiguous(requireNonNull(draft.time)));
        } else if (createdAt == TimeParser.UNREADABLE) {
            counts.reject(
                    file,
                    line,
                    "the time cannot be read. Write it as 2020-04-03T21:05:00Z, or name the right column"
                            + " for \"time\" under \"columns\" in the settings.");
        } else if (draft.longestText() > LONGEST_TEXT) {
            counts.reject(
                    file,
                    line,
                    "a text, name or bio has over " + LONGEST_TEXT
                            + " characters, which no post has. Mend or remove the record.");
        } else {
            drafts.add(new Dated(draft, createdAt));
            tweets.add(exact.finish(draft, createdAt));
            counts.tweet(shape, Ids.clean(draft.id));
            accountIds.see(Ids.clean(draft.author.id()));
        }
    }

    public void notice(Notice notice) {
        notices.add(notice);
    }

    public Batch finish() {
        if (accountIds.throughout() || counts.damagedIds()) {
            var rounded = new TweetNormalizer(TweetNormalizer.AccountIds.ROUNDED);
            tweets.clear();
            drafts.forEach(dated -> tweets.add(rounded.finish(dated.draft(), dated.createdAt())));
        }
        return new Batch(tweets, List.of(), notices);
    }
}
