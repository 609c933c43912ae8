package hinterland.dumps.tables;

import static java.util.Objects.requireNonNullElse;

import hinterland.dumps.drafts.Geotags;
import hinterland.dumps.drafts.Geotags.Point;
import hinterland.dumps.drafts.Ids;
import hinterland.dumps.drafts.Texts;
import hinterland.dumps.drafts.TimeParser;
import hinterland.dumps.drafts.TweetDraft;
import hinterland.dumps.tables.Columns.Subject;
import hinterland.sheets.Numbers;
import hinterland.sheets.Row;
import hinterland.tweets.Account;
import hinterland.tweets.Geotag;
import hinterland.tweets.Mention;
import hinterland.tweets.Tweet;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Maps one row of rtweet, twarc-csv, DMI-TCAT, 4CAT or a home-made table. */
public record TableRow(Row row, Columns columns) {
    private static final Pattern STATUS =
            Pattern.compile("(?:twitter|x)\\.com/(?:i/web|i|(\\w+))/status(?:es)?/(\\d+)");
    private static final Pattern NO_PLACE_NAME = Pattern.compile("[0-9a-f]{16}|\\w*[({].*", Pattern.DOTALL);

    public @Nullable String text() {
        return text(Subject.TWEET);
    }

    public @Nullable String id() {
        String id = cell(ColumnRole.ID);
        return id == null || STATUS.matcher(id).find() ? fromAddress(2) : id;
    }

    public @Nullable String time() {
        String date = cell(ColumnRole.TIME);
        String clock = cell(ColumnRole.CLOCK);
        return date != null && clock != null && clock.contains(":") && !date.contains(":") && !Ids.digits(date)
                ? date + " " + clock
                : date;
    }

    public TweetDraft draft(TimeParser.@Nullable Order order) {
        TweetDraft draft = common(Subject.TWEET, order);
        draft.id = id();
        draft.time = time();
        draft.observedAt = Math.max(TimeParser.read(cell(ColumnRole.OBSERVED_AT), null, order), Tweet.NO_TIME);
        draft.language = cell(ColumnRole.LANGUAGE);
        draft.hashtags = CellValues.names(cell(ColumnRole.HASHTAGS), "tag|text");
        draft.links = CellValues.links(cell(ColumnRole.LINKS));
        draft.mentions = mentions();
        List<String> addressees = CellValues.names(cell(ColumnRole.REPLY_TO_HANDLE), "screen_name|username");
        draft.reply(
                cell(ColumnRole.REPLY_TO_TWEET),
                cell(ColumnRole.REPLY_TO_ID),
                addressees == null ? null : addressees.get(0));
        if (draft.repliesTo == null && CellValues.yes(cell(ColumnRole.IS_REPLY))) {
            draft.repliesTo = Mention.NOBODY;
        }
        draft.retweeted = embedded(Subject.RETWEETED, order);
        if (draft.retweeted == null && CellValues.yes(cell(ColumnRole.IS_RETWEET))) {
            draft.retweeted = new TweetDraft();
        }
        draft.quoted = embedded(Subject.QUOTED, order);
        draft.geotag = geotag();
        // A column called "url" may be a link in the tweet, so it counts only where the id leads nowhere.
        draft.url = draft.id != null && draft.id.startsWith("at://") ? cell(ColumnRole.URL) : null;
        return draft;
    }

    private @Nullable TweetDraft embedded(Subject subject, TimeParser.@Nullable Order order) {
        TweetDraft draft = common(subject, order);
        String id = cell(subject, ColumnRole.ID);
        draft.id = TweetDraft.present(id) ? id : null;
        draft.time = cell(subject, ColumnRole.TIME);
        boolean present = draft.id != null
                || draft.text != null
                || draft.author.handle() != null
                || TweetDraft.present(draft.author.id());
        return present ? draft : null;
    }

    private TweetDraft common(Subject subject, TimeParser.@Nullable Order order) {
        TweetDraft draft = new TweetDraft();
        draft.order = order;
        draft.text = text(subject);
        draft.retweets = Texts.count(cell(subject, ColumnRole.RETWEETS));
        String handle = cell(subject, ColumnRole.HANDLE);
        draft.author = handle != null && CellValues.structured(handle)
                ? packedAccount(handle)
                : new Account(
                        cell(subject, ColumnRole.AUTHOR_ID),
                        handle == null && subject == Subject.TWEET ? fromAddress(1) : handle,
                        cell(subject, ColumnRole.NAME),
                        lines(cell(subject, ColumnRole.LOCATION)),
                        lines(cell(subject, ColumnRole.BIO)),
                        Texts.count(cell(subject, ColumnRole.FOLLOWERS)),
                        Texts.count(cell(subject, ColumnRole.FRIENDS)),
                        Texts.count(cell(subject, ColumnRole.TWEETS)));
        return draft;
    }

    /** pandas prints a whole user object into one cell. */
    private static Account packedAccount(String cell) {
        return new Account(
                CellValues.field(cell, "id"),
                CellValues.field(cell, "screen_name|username"),
                CellValues.field(cell, "name|displayname"),
                CellValues.field(cell, "location"),
                CellValues.field(cell, "description|rawDescription"),
                Texts.count(CellValues.field(cell, "followers_count|followersCount")),
                Texts.count(CellValues.field(cell, "friends_count|following_count|friendsCount")),
                Texts.count(CellValues.field(cell, "statuses_count|tweet_count|statusesCount")));
    }

    private @Nullable String text(Subject subject) {
        String text = cell(subject, ColumnRole.WHOLE_TEXT);
        if (text == null) {
            text = cell(subject, ColumnRole.TEXT);
        }
        // Somebody can tweet the one word "None".
        String literal = subject == Subject.TWEET ? row.literal(columns.of(ColumnRole.TEXT)) : "";
        return lines(text == null && (literal.equals("None") || literal.equals("null")) ? literal : text);
    }

    private @Nullable String lines(@Nullable String text) {
        return text != null && columns.twarc() ? text.replace("\\n", "\n") : text;
    }

    private @Nullable List<Mention> mentions() {
        List<String> handles = CellValues.names(cell(ColumnRole.MENTIONS), "screen_name|username");
        if (handles == null) {
            return null;
        }
        List<String> ids = CellValues.items(requireNonNullElse(cell(ColumnRole.MENTION_IDS), ""));
        List<Mention> mentions = new ArrayList<>();
        for (int i = 0; i < handles.size(); i++) {
            String handle = handles.get(i);
            mentions.add(
                    Ids.digits(handle) && ids.isEmpty()
                            ? new Mention(handle, null)
                            : new Mention(ids.size() == handles.size() ? ids.get(i) : null, handle));
        }
        return mentions;
    }

    private @Nullable Geotag geotag() {
        Point point = Point.of(degrees(ColumnRole.LATITUDE), degrees(ColumnRole.LONGITUDE));
        if (point == null) {
            point = Point.longitudeFirst(CellValues.numbers(cell(ColumnRole.LONGITUDE_LATITUDE)));
        }
        if (point == null) {
            point = Point.latitudeFirst(CellValues.numbers(cell(ColumnRole.LATITUDE_LONGITUDE)));
        }
        if (point == null) {
            point = Geotags.centre(cell(ColumnRole.PLACE_TYPE), corners());
        }
        String place = cell(ColumnRole.PLACE);
        if (place != null && NO_PLACE_NAME.matcher(place).matches()) {
            place = CellValues.field(place, "full_name|fullName");
        }
        // Without a place, NA is R's null and not Namibia.
        return Geotags.of(
                point, place, place == null ? cell(ColumnRole.COUNTRY) : row.literal(columns.of(ColumnRole.COUNTRY)));
    }

    /** rtweet lists four longitudes and then four latitudes, where others go corner by corner. */
    private double[] corners() {
        String cell = cell(ColumnRole.BOX);
        double[] box = CellValues.numbers(cell);
        return cell != null && box.length == 8 && !cell.startsWith("[[")
                ? new double[] {box[0], box[4], box[1], box[5], box[2], box[6], box[3], box[7]}
                : box;
    }

    private double degrees(ColumnRole role) {
        String cell = cell(role);
        return cell == null ? Double.NaN : Numbers.decimal(cell).orElse(Double.NaN);
    }

    private @Nullable String fromAddress(int group) {
        for (ColumnRole role : List.of(ColumnRole.ID, ColumnRole.URL)) {
            String cell = cell(role);
            Matcher address = cell == null ? null : STATUS.matcher(cell);
            if (address != null && address.find()) {
                return address.group(group);
            }
        }
        return null;
    }

    private @Nullable String cell(ColumnRole role) {
        return row.text(columns.of(role));
    }

    private @Nullable String cell(Subject subject, ColumnRole role) {
        return row.text(columns.of(subject, role));
    }
}
