package hinterland.dumps;

import static java.util.Objects.requireNonNull;

import hinterland.tweets.Tweet;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** What one worker gathers from one batch of records. */
final class Harvest {
    /** Four times X's longest post. A text's words take some twenty times its size in later stages. */
    private static final int LONGEST_TEXT = 100_000;

    private record Dated(Draft draft, long createdAt) {}

    private final Tally tally = new Tally();
    private final List<Dated> drafts = new ArrayList<>();

    /** Finished at once, while their drafts are in the processor's cache, and again if the ids prove to be rounded. */
    private final List<Tweet> tweets = new ArrayList<>();

    private final Finisher exact = new Finisher(Finisher.AccountIds.EXACT);
    private final List<String> deletions = new ArrayList<>();
    private final Rounding accountIds = new Rounding();
    private final Trees trees;
    private final Records records;

    Harvest(Map<String, String> columns, Trees trees) {
        this.trees = trees;
        this.records = new Records(columns);
    }

    Tally tally() {
        return tally;
    }

    Trees trees() {
        return trees;
    }

    void record(Node record, Envelope envelope, Origin origin, long line) {
        records.sort(record, envelope, origin, line, this);
    }

    void tweet(String shape, Draft draft, String file, long line) {
        long createdAt = Times.read(draft.time, draft.id, draft.order);
        if (createdAt == Times.AMBIGUOUS) {
            tally.reject(file, line, TableFile.ambiguous(requireNonNull(draft.time)));
        } else if (createdAt == Times.UNREADABLE) {
            tally.reject(
                    file,
                    line,
                    "the time cannot be read. Write it as 2020-04-03T21:05:00Z, or name the right column"
                            + " for \"time\" under \"columns\" in the settings.");
        } else if (draft.longestText() > LONGEST_TEXT) {
            tally.reject(
                    file,
                    line,
                    "a text, name or bio has over " + LONGEST_TEXT
                            + " characters, which no post has. Mend or remove the record.");
        } else {
            drafts.add(new Dated(draft, createdAt));
            tweets.add(exact.finish(draft, createdAt));
            tally.tweet(shape, Ids.clean(draft.id));
            accountIds.see(Ids.clean(draft.author.id()));
        }
    }

    void delete(String id) {
        deletions.add(requireNonNull(Ids.clean(id)));
    }

    Batch finish() {
        if (accountIds.throughout() || tally.damagedIds()) {
            var rounded = new Finisher(Finisher.AccountIds.ROUNDED);
            tweets.clear();
            drafts.forEach(dated -> tweets.add(rounded.finish(dated.draft(), dated.createdAt())));
        }
        return new Batch(tweets, deletions);
    }
}
