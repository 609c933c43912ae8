package hinterland.dumps.tables;

import hinterland.sheets.Sheet;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What a column can hold, with the names that it usually has, the most specific first. Earlier roles choose first. */
public enum ColumnRole {
    ID("id_str tweet_id_str status_id_str tweet_id status_id twitter_id rest_id post_id id_tweet id_tuit id"),
    TEXT("tweet_text text full_text tweet_full_text raw_content tweet tweet_content tweet_body status_text post_text"
            + " original_tweet texto tuit texte testo content body contenido message mensaje tweets"),
    /** Filled only where the text is cut. */
    WHOLE_TEXT("extended_tweet.full_text note_tweet.text full_text extended_text"),
    TIME("tweet_created_at tweet_created created_at tweet_time tweet_date tweet_datetime tweet_timestamp date_created"
            + " created posted_at posted_time published_at timestamp_utc unix_timestamp datetime timestamp date_utc utc"
            + " fecha_hora date fecha datum time timestamp_ms parsed_created_at local_time"),
    /** The time of day, where the date has a column of its own. */
    CLOCK("time hora hour"),
    OBSERVED_AT("__twarc.retrieved_at retrieved_at collected_at collection_time scraped_at"),
    AUTHOR_ID("user.id_str from_user_id_str author_id user_id from_user_id account_id author_did id_usuario"),
    HANDLE("user.screen_name screen_name author.screen_name author.username user.username author_handle user_handle"
            + " handle twitter_handle from_user_name from_user username author user account usuario autor name"),
    NAME("user.name author.name user_display_name user.displayname display_name author_fullname from_user_realname"
            + " full_name name nombre"),
    LOCATION("user.location author.location profile_location from_user_location user_reported_location account_location"
            + " location tweet_location ubicacion localizacion localizacao"),
    BIO("user.description author.description user_profile_description from_user_description user_bio author_bio bio"
            + " description descripcion"),
    FOLLOWERS("user.followers_count author.public_metrics.followers_count author.followers_count followers_count"
            + " follower_count from_user_followercount user_followers author_followers followers seguidores"),
    FRIENDS("user.friends_count author.public_metrics.following_count friends_count following_count"
            + " from_user_friendcount user_friends user_following author_following friends following"),
    TWEETS("user.statuses_count author.public_metrics.tweet_count author.statuses_count statuses_count"
            + " from_user_tweetcount user_tweet_count user_tweets user_statuses total_tweets"),
    RETWEETS("public_metrics.retweet_count retweet_count retweets_count retweets nretweets num_retweets rt_count"
            + " repost_count reposts retuits"),
    LANGUAGE("tweet_language tweet_lang lang language language_guess iso_language_code idioma"),
    HASHTAGS("entities.hashtags hashtags"),
    LINKS("urls_expanded_url entities.urls urls_expanded expanded_urls urls outlinks links"),
    MENTIONS(
            "mentions_screen_name entities.mentions entities.user_mentions mentioned_names mentioned_user_names user_mentions mentions"),
    MENTION_IDS("mentions_user_id mentioned_ids mentioned_user_ids"),
    REPLY_TO_TWEET("in_reply_to_status_id_str in_reply_to_status_id reply_to_status_id referenced_tweets.replied_to.id"
            + " in_reply_to_tweet_id in_reply_to_id reply_to_sid to_tweetid"),
    REPLY_TO_ID("in_reply_to_user_id_str in_reply_to_user_id reply_to_user_id reply_to_uid to_user_id"),
    REPLY_TO_HANDLE("in_reply_to_screen_name reply_to_screen_name in_reply_to_username reply_to_sn to_user_name to_user"
            + " replied_user reply_to"),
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
    URL("status_url tweet_url permalink tweet_link twitter_url link url");

    private final String names;

    ColumnRole(String names) {
        this.names = names;
    }

    /** The usual names, as {@link Sheet#key} spells them. */
    public List<String> keys() {
        return Stream.of(names.split(" +")).map(Sheet::key).toList();
    }

    /** As the settings and the report write it, such as "authorId". */
    String label() {
        return Pattern.compile("_(.)")
                .matcher(name().toLowerCase(Locale.ROOT))
                .replaceAll(found -> found.group(1).toUpperCase(Locale.ROOT));
    }
}
