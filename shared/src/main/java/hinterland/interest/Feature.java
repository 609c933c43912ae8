package hinterland.interest;

import hinterland.base.Json;
import java.util.List;

/** The paper's features, in its order, with what a high and a low value say of a tweet. */
public enum Feature {
    LENGTH("long", "short"),
    LENGTH_WITHOUT_MENTIONS("much text besides mentions", "little text besides mentions"),
    FOLLOWERS("many followers", "few followers"),
    AUTHOR_MENTIONS("an often mentioned author", "a seldom mentioned author"),
    HAS_MENTION("a mention", "no mention"),
    HAS_LINK("a link", "no link"),
    HAS_HASHTAG("a hashtag", "no hashtag"),
    STARTS_WITH_RT("a retweet", "not a retweet"),
    ALPHANUMERIC_RATIO("mostly letters and digits", "many signs"),
    CAPITALIZED_WORDS("many capitalized words", "few capitalized words"),
    MISSPELLED_WORDS("many unusual spellings", "few misspellings"),
    HASHTAG_SALSA("well-connected hashtags", "few shared hashtags"),
    BM25("matches what people search for", "matches few searches");

    static final List<Feature> ALL = List.of(values());

    @SuppressWarnings("ImmutableEnumChecker") // a record of two strings
    private final Strength whenHigh;

    @SuppressWarnings("ImmutableEnumChecker")
    private final Strength whenLow;

    Feature(String high, String low) {
        whenHigh = new Strength("high_" + Json.name(this), high);
        whenLow = new Strength("low_" + Json.name(this), low);
    }

    /** What it is called where it raises a tweet's interest, which a high value does if the weight is positive. */
    Strength strength(double weight) {
        return weight > 0 ? whenHigh : whenLow;
    }

    /** The value as the regression takes it. Counts that span orders of magnitude enter as logarithms. */
    double input(double value) {
        return this == FOLLOWERS || this == AUTHOR_MENTIONS || this == HASHTAG_SALSA ? Math.log(1 + value) : value;
    }
}
