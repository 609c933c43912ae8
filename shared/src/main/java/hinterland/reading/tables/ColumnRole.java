package hinterland.reading.tables;

import hinterland.base.sheets.Sheet;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What a column can hold, with the names that it usually has, the most specific first. A name after the bar is loose:
 * it often means something else, and counts only if the values bear it out. A name belongs here only if it must beat
 * another, or if {@link ColumnWords} cannot find it. Earlier roles choose first.
 */
enum ColumnRole {
    /** The platform's whole record, in a known shape. */
    RECORD(ValueCheck.RECORD, "| json raw raw_json raw_data tweet_json raw_tweet metadata tweet status data payload"),
    ID(
            ValueCheck.TWEET_ID,
            "id_str tweet_id_str status_id_str tweet_id status_id twitter_id rest_id post_id id_tweet id_tuit id"
                    + " | uri imported_id document_id rkey"),
    URL(ValueCheck.LINK, "status_url tweet_url permalink tweet_link post_url link url | uri"),
    /** What a post is known by on every Mastodon server. */
    URI("| uri"),
    TEXT(
            ValueCheck.TEXT,
            "tweet_text text full_text tweet_full_text raw_content tweet_content tweet_body status_text post_text"
                    + " | tweet original_tweet texto tuit content body message tweets record.text embedded_text"
                    + " opening_text hit_sentence snippet description"),
    /** Filled only where the text is cut. */
    WHOLE_TEXT(ValueCheck.TEXT, "extended_tweet.full_text note_tweet.text full_text extended_text"),
    /** Mastodon's content warning. */
    WARNING("spoiler_text"),
    TIME(
            ValueCheck.TIME,
            "tweet_created_at tweet_created created_at tweet_time tweet_date tweet_datetime tweet_timestamp"
                    + " date_created created posted_at published_at timestamp_utc unix_timestamp datetime timestamp"
                    + " date_utc utc fecha_hora date fecha datum time timestamp_ms parsed_created_at local_time"),
    /** When Bluesky received the post, for one whose own time is missing or nonsense. */
    INDEXED_AT(ValueCheck.TIME, "| indexed_at indexed_at_utc"),
    /** The time of day, where the date has a column of its own. */
    CLOCK("time hora hour"),
    /** That of a local time. */
    ZONE(ValueCheck.ZONE, "| timezone tz"),
    OBSERVED_AT("__twarc.retrieved_at retrieved_at collected_at collection_time scraped_at"),
    AUTHOR_ID(
            ValueCheck.ACCOUNT_ID,
            "user.id_str from_user_id_str author_id user_id from_user_id account_id author_did user_did"
                    + " id_usuario twitter_author_id twitter_user_id author.rest_id | did user author"),
    HANDLE(
            ValueCheck.HANDLE,
            "account.acct acct user.screen_name screen_name author.screen_name author.username user.username"
                    + " author_handle user_handle handle twitter_handle from_user_name from_user username author user"
                    + " account usuario autor user_posted posted_by vertex_1 vertex name"
                    + " | author_name influencer profile_id"),
    NAME("user.name author.name user.displayname author.displayname account.display_name display_name"
            + " from_user_realname full_name name nombre profile_name user_diplay_name"),
    LOCATION(
            ValueCheck.WORDS,
            "user.location author.location profile_location from_user_location user_reported_location"
                    + " account_location user.location.location location | location_name"),
    BIO("user.description author.description user.raw_description user_bio author_bio bio biography"
            + " raw_description description descripcion"),
    FOLLOWERS(ValueCheck.COUNT, "user.followers_count author.followers_count followers_count followers"),
    FRIENDS(ValueCheck.COUNT, "user.friends_count friends_count following_count"),
    TWEETS(
            ValueCheck.COUNT,
            "user.statuses_count statuses_count public_metrics.tweet_count total_tweets twitter_tweets"),
    RETWEETS(ValueCheck.COUNT, "public_metrics.retweet_count retweet_count retweets_count retweets repost_count"),
    LIKES(ValueCheck.COUNT, "public_metrics.like_count favorite_count like_count likes_count likes"),
    LANGUAGE(ValueCheck.LANGUAGE, "tweet_language tweet_lang lang language language_guess | user_langs"),
    HASHTAGS("entities.hashtags hashtags"),
    LINKS("urls_expanded_url entities.urls urls_expanded expanded_urls urls outlinks links"),
    MENTIONS("mentions_screen_name entities.mentions entities.user_mentions mentioned_names mentioned_user_names"
            + " mentioned_user_handles"
            + " user_mentions mentioned_users mentioned_authors mentions"),
    MENTION_IDS("mentions_user_id mentioned_ids mentioned_user_ids mentioned_user_dids"),
    REPLY_TO_TWEET(
            "in_reply_to_status_id_str in_reply_to_status_id referenced_tweets.replied_to.id reply_to_sid to_tweetid"),
    REPLY_TO_ID("in_reply_to_user_id_str in_reply_to_user_id reply_to_uid"),
    /** Under the last names, some tools put the address of the post instead. */
    REPLY_TO_HANDLE(
            "in_reply_to_screen_name in_reply_to_username in_reply_to_user.username reply_to_sn replying_to reply_to"
                    + " in_reply_to reply_parent"),
    IS_REPLY("is_reply"),
    IS_RETWEET("is_retweet"),
    PLACE("place.full_name geo.full_name place_name place"),
    PLACE_TYPE("place.place_type geo.place_type place_type"),
    COUNTRY("place.country_code geo.country_code country_code"),
    BOX("bbox_coords geo.geo.bbox place.bounding_box.coordinates"),
    LATITUDE("latitude lat latitud geo_lat coordinates.latitude"),
    LONGITUDE("longitude lng lon long longitud geo_lng geo_lon coordinates.longitude"),
    LONGITUDE_LATITUDE("coords_coords geo.coordinates.coordinates coordinates.coordinates long_lat coordinates"),
    LATITUDE_LONGITUDE("geo_coords geo.coordinates tweet_coord lat_long geo"),
    /** Whether only the author's followers may read the account. */
    PROTECTED("user.protected author.protected protected is_protected user_is_protected author_is_protected"),
    /** Whether a Mastodon account asks not to be indexed. */
    NOINDEX("account.noindex author.noindex user.noindex noindex"),
    /** The rows of a Mastodon profile, as a list of names and values. */
    PROFILE_FIELDS("account.fields author.fields"),
    /** Mastodon's audience. */
    VISIBILITY(ValueCheck.AUDIENCE, "| visibility"),
    /** Bluesky's, on the post. */
    LABELS("labels moderation_labels"),
    AUTHOR_LABELS("author.labels");

    private final ValueCheck check;
    private final String names;
    private final String label;

    /** For a role that any value suits. */
    ColumnRole(String names) {
        this(ValueCheck.ANY, names);
    }

    ColumnRole(ValueCheck check, String names) {
        this.check = check;
        this.names = names;
        this.label = Pattern.compile("_(.)")
                .matcher(name().toLowerCase(Locale.ROOT))
                .replaceAll(found -> found.group(1).toUpperCase(Locale.ROOT));
    }

    ValueCheck check() {
        return check;
    }

    /** The usual names, as {@link Sheet#key} spells them. */
    List<String> firmKeys() {
        return keys(names.replaceFirst("\\|.*", ""));
    }

    List<String> looseKeys() {
        return keys(names.replaceFirst("[^|]*", ""));
    }

    private static List<String> keys(String names) {
        return Stream.of(names.split(" "))
                .map(Sheet::key)
                .filter(key -> !key.isEmpty())
                .toList();
    }

    /** Whether every tweet has one, so that a column with many gaps is a poor guess. */
    boolean alwaysFilled() {
        return this == ID || this == TEXT || this == TIME || this == HANDLE || this == AUTHOR_ID;
    }

    /** As the settings and the report write it, such as "authorId". */
    String label() {
        return label;
    }
}
