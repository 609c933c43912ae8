package hinterland.base;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What can be wrong with an event's files, in English. Each constant's name is its code, by which the page finds its
 * Spanish in {@code es-problems.js}.
 */
public enum Problem {
    // Where another problem lies
    IN_FILE("{0}: {cause}"),
    AT_LINE("{0}, line {1}: {cause}"),
    AT_ROW("{0}, row {1}: {cause}"),
    SKIPPED("Skipped {cause}"),
    SEVERAL("{cause}"),

    // Unpacking
    NOT_UNPACKED("{0} cannot be unpacked ({1}). It is corrupt or locked with a password: copy it again, or"
            + " unpack what you can and use that."),
    FILE_TOO_LARGE("{0} is larger than the limit of {1} GB once unpacked. Split it into several files: an"
            + " event may have any number."),
    RECORD_TOO_LARGE("{0}, line {1}: one record is larger than the limit of {2} MB. Remove it, or save the file"
            + " with one record on each line."),
    NESTED_TOO_DEEP("{0}, line {1}: JSON is nested deeper than the limit of {2} levels. Remove that record."),
    PACKED_TOO_OFTEN("{0} is packed more than {1} times over. Unpack it first."),
    WRONG_CHECKSUM("{0} is corrupt: {1} fails its checksum. Copy the file again."),
    TOO_SLOW_TO_READ("{0} would take about {1} minutes to read, and the limit for one file is {2}. Split it"
            + " into several files: an event may have any number."),
    NOT_READ_IN_TIME("{0} takes longer to read than the limit for one file, {1} minutes. Split it into several files:"
            + " an event may have any number."),
    NO_ROOM_TO_READ("{0} must be copied to disk to be read, and there is room for only {1} MB. Split it into several"
            + " files or, on your own machine, free some space."),
    TOO_LITTLE_MEMORY("There is too little memory for this work. Raise HINTERLAND_MEMORY, as in"
            + " HINTERLAND_MEMORY=4g, or a stack's Memory parameter, and try again."),

    // JSON
    ARCHIVE_PART("{0} is a part of a personal archive that holds no tweets to read. Use the archive's zip"
            + " file, or its tweets.js."),
    ARCHIVE_DAMAGED("{0} is damaged or over 50 MB, so the owner's profile or some long posts are incomplete."
            + " Download the archive again."),
    PYTHON_DAMAGED("this record, printed by Python, is damaged. Mend it, or save the records with json.dumps."),
    UNKNOWN_RECORD("this record is neither a tweet of a known shape nor a notice. If it is a tweet, name its"
            + " field for \"text\" under \"columns\" in the settings."),
    TEXT_NOT_FOUND("this looks like a tweet, but its text cannot be found. Export the file again, with the text."),
    JSON_TABLE_DAMAGED("{0}, line {1}: the table in this JSON is damaged or cut short. Export it again."),
    RECORD_CUT("the record is cut short. Mend or remove it, or export the file again."),
    PAGE_TOO_LARGE("{0}, line {1}: one API v2 page, or one table written column by column, is larger than the"
            + " limit of {2} MB. Save it with one page or one record on each line."),
    NOT_JSON("this is not valid JSON, so the record or the rest of its line is skipped. Mend it, or"
            + " export the file again."),
    NO_UNNAMED_TEXT("{0} has lists of values with no column names, and none of them looks like a tweet's text."),
    UNNAMED_COLUMN_IN_DOUBT(
            "{0} has lists of values with no column names, and they do not show which column is \"{1}\". It may be one of these: {2}. Give its position under \"columns\" in the settings, or \"\" if there is none. Or save the table with orient=\"records\"."),
    UNNAMED_COLUMNS_UNUSED(
            "{0} has no column names, and these columns were not used: {1}. To use one, give its position under \"columns\" in the settings."),
    NO_COLUMN_NAMES("these are lists of values with no column names. In pandas, save them with orient=\"records\"."),

    // Tables
    NOT_UTF8("the text is not UTF-8. Save the file as UTF-8 (in Excel, \"CSV UTF-8\")."),
    MISALIGNED("the row's cells do not line up with the header. Put quotation marks around any cell that"
            + " holds a separator or a line break, and double the marks inside it."),
    FILE_CUT("the file is cut short here. Copy or export it again to get the rest."),
    EMPTY_ARCHIVE("{0} is an empty archive. Use the table itself."),
    OFFICE_FILE(
            "{0} is a workbook or document. Save the sheet as \"CSV UTF-8\", with any id columns formatted as text."),
    EMPTY_FILE("{0} is empty or cut short. Copy or export it again."),
    NOT_TEXT("{0} is not UTF-8 text. If it is an old workbook (.xls), or text in another encoding, save"
            + " it as UTF-8 (in Excel, \"CSV UTF-8\")."),
    FOREIGN_FORMAT("{0} is a data file of {1}, which cannot be read. Save its table as CSV, as `{2}` does, with any"
            + " ids as text."),
    PICTURE("{0} is a picture, a video or a PDF document, and no dump. Use the JSON or the table of the tweets."),
    NO_HEADER("{0}, line 1: no row names the columns that this file needs. Put a header row at the top."),
    NOT_WHOLE("\"{0}\" is not a whole number. Write it in digits."),
    NOT_A_NUMBER("\"{0}\" is not a number. Write it in digits."),
    EMPTY_WORKBOOK("{0} has no sheet with anything in it."),
    ONLY_IDS("{0}, line 1: this is a list of ids with no text. Use the tweets that were fetched with it."),
    NOT_A_DUMP("{0}, line 1: this is neither JSON nor a table with a column of text. Put a header row at"
            + " the top and call that column \"text\", or name it under \"columns\" in the settings."),
    IDS_WITHOUT_TEXT("{0} has ids, but no column of text was found. Use the tweets that were fetched with them,"
            + " or name the column under \"columns\" in the settings."),
    NO_TEXT_COLUMN("{0} has no column of text that could be found. Call it \"text\", or name the column under"
            + " \"columns\" in the settings."),
    COLUMN_GUESSED("{0} has no column \"{1}\", which the settings name, so it was guessed. Correct"
            + " \"columns\" if the guess is wrong."),
    COLUMN_UNUSED("{0}: no column was taken for \"{1}\", but \"{2}\" looks like it. To use it, put \"{1}\": \"{2}\""
            + " under \"columns\" in the settings."),
    ONE_CELL("the row has one cell, and so no profile. Remove it."),
    ROW_WITHOUT_TEXT("the row has no text. Fill it in, or remove the row."),
    PARQUET_DAMAGED("{0} cannot be read as Parquet. It is cut short or corrupt, or a group of its rows needs"
            + " more than HINTERLAND_MEMORY allows. Copy or export it again."),
    NOT_EXCEL("{0} is a document, or a workbook that is not Excel's. Save the sheet as .xlsx or as \"CSV"
            + " UTF-8\", with any id columns formatted as text."),
    WORKBOOK_TOO_LARGE("{0} is larger than a workbook's limit of 2 GB once unpacked, or of 200 MB of text. Save"
            + " it as \"CSV UTF-8\"."),
    WORKBOOK_DAMAGED("{0} is a workbook that is cut short or corrupt. Copy or save it again."),

    // Records, and the dump as a whole
    AMBIGUOUS_DATE("the date{0} could have the day or the month first, and neither the ids nor the other rows"
            + " settle it. Write the dates with the year first, as in 2020-04-03 21:05."),
    TEXT_TOO_LONG("a text, name or bio has over {0} characters, which no post has. Mend or remove the record."),
    UNREADABLE_TIME("the time cannot be read. Write it as 2020-04-03T21:05:00Z, or name the right column for"
            + " \"time\" under \"columns\" in the settings."),
    NAMELESS_PROFILE("the profile has neither an id nor a handle. Fill one in, or remove it."),
    MORE_PROBLEMS("{0}: {1} more problems are not listed."),
    USE_A_DUMP("Use JSON from a collector, or a table with a column of text."),
    NO_TWEET_READ("{0} holds no tweet that can be read. {cause}"),
    DAMAGED_IDS("{0}: its tweet ids are damaged, as a spreadsheet's rounding leaves them. Tweets merge"
            + " only if author and text match too, and have no links. Export the file again with the ids"
            + " as text, and add that too."),
    OLD_MASTODON("{0}: version 1 did not record which Mastodon posts are public, so they are all kept out"
            + " of timelines. Add the dump again."),
    SHARD_DAMAGED("The stored copy of {0} is damaged or missing. Add that dump again, or remove it from the event."),
    DUMP_MOVED("{0} must be read again, but {1} has moved or changed. Run with that file or its folder"
            + " again, or remove it from the event."),
    DUMP_NOT_KEPT("{0} must be read again, but no copy of it was kept. Add that file or its folder again, in"
            + " the same run or upload as any change of settings, or remove it from the event."),

    // What a dump does not record
    LACKS_AUTHORS("This file has no authors, so each of its tweets is counted as a user of its own, and none"
            + " shows that a region stands out in a story. Name the column under \"columns\" in the settings."),
    LACKS_LOCATIONS("This file has no profile locations, so its users are placed only by bios, geotags or other"
            + " files. To place them, add an accounts.csv with the columns handle and location (or"
            + " region) to the event."),
    LACKS_BIOS(
            "This file has no bios, in which many people say where they live. Bios come with Mastodon's whole statuses and from Bluesky's getProfiles: add the statuses, or a table of users with the columns handle and bio."),
    LACKS_TIMES("This file has no times, so its tweets are in no time window and not in the volume chart."),
    LACKS_FOLLOWERS("This file has no follower counts, which the diversity vector and the interest model do without."),
    LACKS_RETWEETS("This file has no retweets and no retweet counts, so its tweets are ranked by interest alone."),
    LACKS_LANGUAGES("This file has no languages, so the languages setting drops none of its tweets."),

    // Settings
    NOT_A_CHOICE("\"{0}\" must be one of {1}."),
    NOT_A_TRUTH("\"{0}\" must be true or false."),
    NOT_AN_INTEGER("\"{0}\" must be a whole number."),
    NOT_A_STRING("\"{0}\" must be text."),
    NOT_AN_OBJECT("\"{0}\" must be an object such as {\"text\": \"my column\"}."),
    EMPTY_SETTINGS("it is empty. Write at least {0}."),
    UNKNOWN_SETTING("\"{0}\" is not a setting. There are {1}."),
    NOT_ONE_OBJECT("it must hold one object, such as {0}."),
    SETTINGS_NOT_JSON("this is not JSON ({0}). Use straight double quotes, as in {1}, and save the file as UTF-8."),
    EMPTY_SPAN("\"from\" must be earlier than \"to\"."),
    UNKNOWN_LANGUAGE("\"{0}\" in \"languages\" is not a code such as \"es\" or \"en\"."),
    UNKNOWN_ROLE("\"{0}\" in \"columns\" is not a role. There are {1}."),
    UNKNOWN_ZONE("\"timeZone\" must be a name such as \"America/Santiago\", not \"{0}\"."),
    UNKNOWN_PROTOCOL("\"evaluate\" must be true, \"honest\", \"paper\" or a list of them."),
    EMPTY_KEYWORD("the hashtag or keyword \"{0}\" has no letter or digit to look for."),
    NOT_A_TIME("\"{0}\" must be a date or time such as 2012-10-28 or 2012-10-28T18:00:00-03:00."),
    NO_COUNTRY("event.json names no country. Add its two-letter code, as in {\"country\": \"CL\"}."),
    UNKNOWN_REGION_SETTING("The setting \"{0}\" must be one of {1}, not \"{2}\"."),
    NO_INTEREST_MODEL("There is no interest model called \"{0}\". {1}"),

    // The event's other files
    TABLE_TOO_LARGE(
            "{0} is over {1} MB, the limit for a file that is not a dump. Shorten it, or raise HINTERLAND_MEMORY."),
    NOT_A_QUERY_LOG("{0} is not a query log. It needs a header row with the columns query and date."),
    ACCOUNTS_WITHOUT_HEADER("{0} needs a header row with the columns handle and region (or location)."),
    UNKNOWN_REGION("\"{0}\" is not a region of this event. Write a code such as {1}, or a region's name, or"
            + " move it to the column location."),
    TOO_MANY_REGIONS("an event can have at most {0} regions. Group some of them."),
    REGIONS_WITHOUT_HEADER("{0}, line 1: there is no column named code. Begin the file with the row"
            + " code,name,population,members,aliases."),
    REGIONS_AND_LEVEL("{0} lists regions of its own, so the settings \"within\" and \"level\" cannot apply."
            + " Remove those or the file, or keep in it only the codes of the units that they choose."),
    ONLY_REGION("this would be the event's only region. List the others too, or give it the code of a"
            + " bundled region to keep them." + " `hinterland locate --country {0} --list` shows the codes."),
    REGION_WITHOUT_CODE("the region has no code. Give it one, or remove the row."),
    REGION_WITHOUT_MEMBERS("{0} is not a bundled code, and has no members. Correct it, or list its members."
            + " `hinterland locate --country {1} --list` shows the codes."),
    EMPTY_POPULATION("the population is {0}. Give one above 0, or leave the cell empty."),
    EMPTY_ALIAS("the alias \"{0}\" has no letters or digits. Remove it."),
    REPEATED_ROW("{0} is already on line {1}. Keep it on one of the two."),
    UNKNOWN_MEMBER("the member {0} is not a bundled code of {1}."
            + " `hinterland locate --country {2} --list` shows the codes."),

    // Dividing a country
    BAD_LEVEL("\"level\" must be from 1 to {0}, not {1}."),
    LEVEL_TOO_WIDE("The parts of {0} are at \"level\" {1}, not {2}."),
    NO_UNITS_AT_LEVEL(
            "The gazetteer has no units of {0} at level {1}. Remove the setting \"{2}\", or give a" + " regions file."),
    TOO_MANY_UNITS("{0} has {1} units at level {2}, and an event can have at most {3} regions. Study a"
            + " smaller part of it with \"within\", or group them in a regions file."),
    UNKNOWN_DIVISION("\"within\" must be the code of a division of {0}, not \"{1}\". `hinterland locate --country"
            + " {2} --list` shows the codes."),

    // Changes to an event
    BAD_SELECTION_SIZE("A selection must have from 1 to {0} tweets, and this has {1}."),
    HIDDEN_FILE("{0} has the name of a hidden or system file, which events ignore. Rename it."),
    SETTINGS_KEPT("{cause}\nThe settings stay as they were."),
    ERASURES_STAY("{0} keeps erased accounts out of the event, so it goes only with the whole event."),
    REGIONS_NEEDED("Nothing was removed, because the event needs its regions file. Without it:\n{cause}"),
    BAD_SELECTION_NAME("A selection's name must be 1 to 100 characters, with no slash, ? or #, no dot at the"
            + " start and no space at either end."),
    NO_SUCH_SELECTION("The event \"{0}\" has no selection called {1}."),
    NO_FILES("{0} holds no files. Name a dump, or a folder of dumps."),
    NO_DUMP("The event \"{0}\" has no dump yet. Name a file or a folder of tweets."),
    NO_SUCH_UPLOAD("The event \"{0}\" has no upload called {1}. It has {2}."),
    EMPTY_CORRECTION("A correction must name either a location or an account."),
    NOT_CORRECTIONS("{0} is not a list of corrections. Download it again from the page, or remove it."),
    NO_SUCH_CORRECTION("That correction has already been undone."),
    NO_SUCH_REGION("\"{0}\" is not a region of this event."),
    SELECTION_EXISTS("There is already a selection called {0}. Nothing was changed."),
    SELECTION_CHANGED("The selection {0} was changed or deleted after you opened it. Nothing was changed."),
    BAD_EVENT_NAME("An event's name must be 1 to 100 characters, with no slash, ? or #, and no dot at the start."),
    METHOD_NOT_TAKEN("This address takes no such change. Events are changed in the page of hinterland serve."),
    IMPOSSIBLE_FILE_NAME("This machine cannot hold a file called {0}. Rename it."),
    REPEATED_FILE_NAME("The name {0} is given twice, or is no name for a file. Rename it."),
    UPLOAD_CUT("The files did not arrive whole, and nothing has changed. {0}"),
    NOT_REBUILT("The upload is removed, but the event could not be rebuilt and is served as it was.\n{cause}"),

    LOG_NOT_EMPTIED("Another program is reading hinterland.db, so SQLite's log still holds copies of what was deleted."
            + " Close that program, and do this again."),

    // Following
    NOTHING_TO_FOLLOW("Following needs something to look for. Set hashtags or keywords, as in --set hashtags=floods."),
    MASTODON_NEEDS_HASHTAGS("Mastodon is followed by hashtag alone. Set one, as in --set hashtags=floods."),
    NO_SOURCES("The event \"{0}\" has nowhere to be followed. Choose Bluesky or a Mastodon server."),
    END_IS_PAST("Following would end at {0}, which is past. Give a later time; one with no offset is in UTC."),
    NOT_A_SERVER("{0} is not a public server. Give a host name such as mastodon.social, with no port or path."),
    SERVER_TOO_OLD(
            "{0} cannot be asked what has been deleted, so nothing is collected from it. Choose a server that runs Mastodon 4.3 or later."),
    SERVICE_NEEDS_TOKEN(
            "{0} gives its posts only to those who have a token, and Hinterland uses none. Choose a server whose hashtags anyone may read."),
    SERVICE_REDIRECTS(
            "{0} sends its visitors elsewhere, and is not followed there. Name the server at which its pages open."),
    POSTS_UNVERIFIED("Posts left out because their authors' hosts did not say whether they opt out: {0}."),
    SERVICE_BUSY("{0} asks for a pause. Nothing is lost by waiting."),
    SERVICE_FAILED("{0} gave an answer that cannot be used, with the status {1}. It will be asked again."),
    SERVICE_UNREACHABLE("{0} cannot be reached ({1}). It will be asked again."),

    // Why an event is not ready
    AWAITING_POSTS("No post that matches has been collected yet."),
    AWAITING_DUMP("There is no dump yet. Add a file of tweets to this event."),
    AWAITING_SETTINGS("The dumps are waiting for {0}. Add one that names the country, as in {\"country\": \"CL\"}."),
    OVERDUE("This step did not end in time: {0} The functions' logs have the cause. Upload event.json"
            + " again to retry."),
    STAGE_FAILED("The stage \"{0}\" failed: {1}. The functions' logs say more. Upload event.json again to retry."),
    EXECUTION_ENDED(
            "The build's execution ended as {0}. The functions' logs say more. Upload event.json again to retry."),
    INTERRUPTED("The last run was interrupted. Run it again."),

    // Searches and topics
    NOTHING_TO_SEARCH_FOR("q has nothing to search for. Give some words, or a phrase in quotation marks. A word after a"
            + " minus only leaves tweets out."),
    OR_BESIDE_MINUS("q has OR beside a word that it leaves out. Put that word apart, as in: rain OR snow -forecast"),
    TOPICS_NEED_BUILD("An earlier release built \"{0}\", and stored nothing for topics. Build it again, with"
            + " \"hinterland run --event\" and its name, or by adding a file.");

    private static final Pattern PLACEHOLDER = Pattern.compile("\\{(\\d|cause)}");

    private final String template;

    Problem(String template) {
        this.template = template;
    }

    /** Arguments that are messages fill {@code {cause}}, a line each. The others fill {@code {0}}, {@code {1}} and so on. */
    public Message of(Object... arguments) {
        List<String> values = Arrays.stream(arguments)
                .filter(argument -> !(argument instanceof Message))
                .map(String::valueOf)
                .toList();
        List<Message> causes = Arrays.stream(arguments)
                .filter(Message.class::isInstance)
                .map(Message.class::cast)
                .toList();
        String cause = causes.stream().map(Message::text).collect(joining("\n"));
        String text = PLACEHOLDER
                .matcher(template)
                .replaceAll(found -> Matcher.quoteReplacement(
                        found.group(1).equals("cause") ? cause : values.get(Integer.parseInt(found.group(1)))));
        return new Message(Json.name(this), values, causes, text);
    }
}
