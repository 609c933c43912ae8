package hinterland.api;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import hinterland.base.Json;
import hinterland.sheets.SheetWriter;
import hinterland.timelines.Timeline;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Documents as the rows of a CSV. */
public final class Csv {
    public static final String TWEET_COLUMNS = "id createdAt text url retweets interest region regionBasis confidence"
            + " author.id author.handle author.name author.location author.followers";

    /** These come last, after any others, so that a sheet which goes by position keeps its columns. */
    public static final String STORY_COLUMNS = " story flags reconstructed firstSeen";

    private Csv() {}

    /**
     * Writes the heading, and returns what writes each document.
     *
     * @param columns separated by spaces; "author.id" is headed {@code author_id}, and holds that nested field
     */
    public static Consumer<Object> rows(Appendable out, String columns) {
        var sheet = new SheetWriter(out);
        sheet.row(List.of(columns.replace('.', '_').split(" ")));
        List<JsonPointer> fields = Arrays.stream(columns.split(" "))
                .map(column -> JsonPointer.compile("/" + column.replace('.', '/')))
                .toList();
        return document -> {
            JsonNode tree = Json.MAPPER.valueToTree(document);
            sheet.row(fields.stream().map(field -> cell(tree.at(field))).toList());
        };
    }

    private static @Nullable Object cell(JsonNode value) {
        return value.isArray()
                ? value.valueStream().map(JsonNode::asText).collect(joining(" "))
                : Json.MAPPER.convertValue(value, Object.class);
    }

    static String timeline(Timeline timeline) {
        var text = new StringBuilder();
        timeline.tweets().forEach(rows(text, TWEET_COLUMNS + " regionName why" + STORY_COLUMNS + " storyLabel"));
        return text.toString();
    }
}
