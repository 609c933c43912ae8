package hinterland.shards;

import hinterland.dumps.Batch;
import hinterland.tweets.Account;
import hinterland.tweets.Tweet;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** What a file may or may not record, with what follows when none of its tweets do. */
public enum RecordedField {
    AUTHORS(
            "no authors, so nobody can be placed and no interaction counted. Name the column under \"columns\" in the"
                    + " settings.",
            tweet -> tweet.author().id() != null || tweet.author().handle() != null),
    LOCATIONS(
            "no profile locations, so its users are placed only by geotags or by other files. To place them, add an"
                    + " accounts.csv with the columns handle and location (or region) to the event.",
            tweet -> tweet.author().location() != null),
    BIOS(
            "no bios, which weakens the inference of regions.",
            tweet -> tweet.author().bio() != null),
    TIMES(
            "no times, so its tweets are in no time window and not in the volume chart.",
            tweet -> tweet.createdAt() != Tweet.NO_TIME),
    FOLLOWERS(
            "no follower counts, which the diversity vector and the interest model do without.",
            tweet -> tweet.author().followers() != Account.UNKNOWN),
    RETWEETS(
            "no retweets and no retweet counts, so its tweets are ranked by interest alone.",
            tweet -> tweet.retweets() > 0 || tweet.retweeted() != null),
    LANGUAGES("no languages, so the languages setting drops none of its tweets.", tweet -> tweet.language() != null);

    private final String lack;

    @SuppressWarnings("ImmutableEnumChecker") // the predicates above hold no state
    private final Predicate<Tweet> test;

    RecordedField(String lack, Predicate<Tweet> test) {
        this.lack = lack;
        this.test = test;
    }

    /** Completes the sentence "This file has ...". */
    public String lack() {
        return lack;
    }

    static Set<RecordedField> in(Batch batch) {
        List<Tweet> tweets = new ArrayList<>(batch.tweets());
        batch.profiles().forEach(profile -> tweets.add(Sighting.of(profile).tweet()));
        Set<RecordedField> fields = EnumSet.noneOf(RecordedField.class);
        for (RecordedField field : values()) {
            if (tweets.stream().anyMatch(field.test)) {
                fields.add(field);
            }
        }
        return fields;
    }
}
