package hinterland.local.cli;

import static hinterland.local.cli.TextTable.decimal;
import static hinterland.local.cli.TextTable.percent;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/** An event's report for a terminal. */
record ReportText(JsonNode report, PrintWriter out) {
    private static final int PROBLEMS_IN_SUMMARY = 3;
    private static final int LISTED = 15;

    /** What was read, who was placed and the verdict, with all that qualifies them. */
    void summary() {
        if (!printStatus()) {
            return;
        }
        input();
        guessedColumns();
        problems(PROBLEMS_IN_SUMMARY);
        placed();
        notes();
        out.println();
        say(FindingsText.lead(report));
    }

    void whole() {
        if (!printStatus()) {
            return;
        }
        say(FindingsText.lead(report));
        notes();
        section("Input");
        input();
        uploads();
        section("Placing");
        placed();
        levels();
        inferred();
        if (!report.path("stories").isEmpty()) {
            section("Stories");
            print(StoriesText.table(report));
        }
        section("Centralization");
        findings().sentences();
        findings().scene();
        unplacedLinks();
        findings().attention();
        findings().periods();
        findings().exchanges();
        section("Regions");
        regions();
        section(networks().worded("Timeline methods, at 50 tweets"));
        methods();
        for (JsonNode table : report.path("evaluations")) {
            section("Location classifiers");
            evaluation(table, out);
        }
        section("To reproduce this");
        provenance();
    }

    private void notes() {
        FollowingText.of(report).forEach(this::say);
        report.path("notes").forEach(note -> say(note.asText()));
    }

    private FindingsText findings() {
        return new FindingsText(report, out);
    }

    private NetworkText networks() {
        return new NetworkText(report);
    }

    private void provenance() {
        say("Hinterland " + textAt("/version") + ", seed " + report.path("seed").asText()
                + ", with the settings that report --json gives, and these files:");
        var table = new TextTable("file", ">bytes", "checksum");
        report.path("inputs").forEach(file -> table.row(file.path("name"), file.path("bytes"), file.path("checksum")));
        table.print(out);
    }

    /** Returns whether the event has a build, without which there is no more to say. */
    private boolean printStatus() {
        boolean built = report.hasNonNull("build");
        say(textAt("/event") + (built ? " (" + textAt("/country") + "), build " + textAt("/build") : "") + ": "
                + textAt("/status") + ". " + report.path("message").asText(""));
        return built;
    }

    private void input() {
        say("Kept " + textAt("/input/tweets") + " of " + textAt("/input/read") + " tweets read ("
                + textAt("/input/duplicates")
                + " duplicates, " + textAt("/input/deleted") + " deleted, " + textAt("/input/filtered")
                + " filtered out), beside "
                + textAt("/input/notices") + " notices and " + textAt("/input/rejected") + " unreadable records.");
        if (report.at("/input/nonPublic").asLong() > 0) {
            say("Of those filtered out, " + textAt("/input/nonPublic") + " are not public.");
        }
        if (report.at("/input/hidden").asLong() > 0) {
            say("Of those filtered out, " + textAt("/input/hidden")
                    + " are suspended, withheld or replaced by an edit.");
        }
        if (report.at("/input/profiles").asLong() > 0) {
            say("Read " + textAt("/input/profiles") + " profiles that came with no tweet.");
        }
    }

    /** So that a wrong guess is seen at once. Files with the same columns share a line. */
    private void guessedColumns() {
        Map<String, List<String>> files = new LinkedHashMap<>();
        for (JsonNode upload : report.path("uploads")) {
            JsonNode columns = upload.path("columns");
            if (!columns.isEmpty()) {
                String author = columns.has("handle") || !columns.has("authorId") ? "handle" : "authorId";
                String taken = "text from " + column(columns, "text") + ", author from " + column(columns, author)
                        + ", location from " + column(columns, "location");
                files.computeIfAbsent(taken, key -> new ArrayList<>())
                        .add(upload.path("name").asText());
            }
        }
        files.forEach((taken, names) -> say(
                names.get(0) + (names.size() > 1 ? " and " + (names.size() - 1) + " more" : "") + ": " + taken + "."));
    }

    /** A column with the platform's whole record supplies every role, and a tweet's link its author. */
    private static String column(JsonNode columns, String role) {
        return Stream.of("record", role, role.equals("handle") ? "url" : role)
                .filter(columns::has)
                .map(found -> '"' + columns.path(found).asText() + '"')
                .findFirst()
                .orElse("no column");
    }

    private void uploads() {
        say("Of those kept, " + textAt("/overview/retweets") + " are retweets, " + textAt("/overview/withMentions")
                + " others have mentions, " + textAt("/overview/withHashtags") + " have hashtags, "
                + textAt("/overview/withLinks")
                + " links and " + textAt("/overview/withGeotags") + " geotags.");
        var table = new TextTable("upload", "status", "format", ">tweets", "columns");
        for (JsonNode upload : report.path("uploads")) {
            table.row(
                    upload.path("name"),
                    upload.path("status"),
                    upload.path("format"),
                    upload.path("tweets"),
                    upload.path("columns")
                            .propertyStream()
                            .filter(column -> !column.getKey().contains("."))
                            .map(column ->
                                    column.getKey() + "=" + column.getValue().asText())
                            .collect(joining(", ")));
        }
        print(table);
        problems(Integer.MAX_VALUE);
        report.path("uploads")
                .forEach(upload -> upload.path("lacks")
                        .forEach(lack -> say(upload.path("name").asText() + ": " + lack.asText())));
    }

    /** Warnings come first, and are never left to the report. */
    private void problems(int most) {
        List<String> warnings = report.path("uploads")
                .valueStream()
                .flatMap(upload -> upload.path("codedWarnings").valueStream())
                .map(warning -> warning.path("text").asText())
                .toList();
        warnings.forEach(this::say);
        List<String> problems = report.path("uploads")
                .valueStream()
                .flatMap(upload -> upload.path("problems").valueStream())
                .map(JsonNode::asText)
                .filter(problem -> !warnings.contains(problem))
                .toList();
        problems.stream().limit(most).forEach(this::say);
        if (problems.size() > most) {
            say("The report lists " + (problems.size() - most) + " more problems.");
        }
    }

    private void placed() {
        long placed = report.path("regions")
                .valueStream()
                .mapToLong(region -> region.path("users").asLong())
                .sum();
        say("Placed " + TextTable.text(placed) + " of " + textAt("/overview/users")
                + " users, counting those who were only retweeted or quoted. "
                + (report.at("/inference/open").asBoolean()
                        ? textAt("/inference/users") + " are inferred. Of " + textAt("/inference/heldOut")
                                + " held-out users, the model placed "
                                + percent(report.at("/inference/coverage")) + " and was right for "
                                + percent(report.at("/inference/precision")) + " of those."
                        : textAt("/inference/reason")));
        bios();
        if (networks().mixed()) {
            print(networks().shares());
        }
        unusedAccountRows("/overview/accountsNotFound", "name no account of this event");
        unusedAccountRows("/overview/accountsNotPlaced", "name no place that resolves to a region");
        unusedAccountRows("/overview/accountsOverruled", "another row of the same account overrules");
    }

    private void bios() {
        if (report.at("/bios/users").asLong() > 0) {
            say(
                    textAt("/bios/users") + " are placed by their bio or name. "
                            + (report.at("/bios/precision").isNumber()
                                    ? "Of " + textAt("/bios/checked")
                                            + " users who also give a location, the two agree for "
                                            + percent(report.at("/bios/precision")) + "."
                                    : "How many of them are right was not measured, since too few users also give a location."));
        }
    }

    private void unusedAccountRows(String rows, String reason) {
        list(
                "Rows of accounts.csv that " + reason + ": " + textAt(rows + "/count") + ", beginning with line ",
                rows + "/first",
                JsonNode::asText);
    }

    private void levels() {
        var levels = new TextTable("profile names", ">users", ">tweets");
        report.at("/overview/levels")
                .forEach(row -> levels.row(row.path("name"), row.path("users"), row.path("tweets")));
        print(levels);
        list(
                "Commonest unresolved profiles, which a regions file can add as aliases: ",
                "/overview/unresolved",
                row -> row.path("location").asText() + " (" + row.path("users") + ")");
    }

    private void inferred() {
        JsonNode tagged = report.at("/overview/singleGeotags");
        if (tagged.path("users").asLong() > 0) {
            say("Regions that rest on one geotag, and are less sure than a stated one: "
                    + TextTable.text(tagged.path("users")) + ". Of " + TextTable.text(tagged.path("checked"))
                    + " users with one geotag and a stated region, the two agree for "
                    + TextTable.text(tagged.path("agreeing")) + ".");
        }
        var table = new TextTable("inferred region", ">users", ">held-out users put there", ">right");
        report.at("/inference/regions")
                .forEach(row -> table.row(
                        findings().name(row.path("region")),
                        row.path("users"),
                        row.path("accepted"),
                        TextTable.share(
                                row.path("precision"), row.path("accepted").asLong())));
        if (!table.isEmpty()) {
            print(table);
        }
    }

    private void unplacedLinks() {
        String coverage = "/centralization/coverage/";
        say("Links that lack a known region: "
                + textAt(coverage + "authorUnplaced") + " from unplaced authors, " + textAt(coverage + "authorAbroad")
                + " from abroad, "
                + textAt(coverage + "targetUnplaced") + " to unplaced accounts, " + textAt(coverage + "targetAbroad")
                + " to abroad and "
                + textAt(coverage + "targetUnseen") + " to accounts with no tweet in the dumps.");
        list(
                "Most-mentioned unplaced accounts, which accounts.csv can place: ",
                "/centralization/unplaced",
                row -> "@" + row.path("handle").asText() + " (" + row.path("mentions") + ")");
        if (report.at("/centralization/centralityWithheld").isTextual()) {
            say("Observed centrality is withheld: " + textAt("/centralization/centralityWithheld") + ".");
        } else {
            list("Isolated regions: ", "/centralization/isolated", findings()::name);
        }
    }

    private void regions() {
        JsonNode fit = report.at("/representativeness/population");
        say("Populations: " + textAt("/populations/source") + "."
                + (fit.isObject()
                        ? " Log population and log accounts correlate at r = " + decimal(fit.path("r")) + "."
                        : ""));
        var table = new TextTable("code", "name", ">population", ">users", ">inferred", ">tweets", "distinctive terms");
        for (JsonNode region : report.path("regions")) {
            table.row(
                    region.path("code"),
                    region.path("name"),
                    region.path("population"),
                    region.path("users"),
                    region.path("inferredUsers"),
                    region.path("tweets"),
                    region.path("terms")
                            .valueStream()
                            .limit(4)
                            .map(term -> term.asText().split(" OR ", 2)[0])
                            .collect(joining(" ")));
        }
        print(table);
    }

    private void methods() {
        say("The whole event's geodiversity is " + decimal(report.at("/comparison/eventGeodiversity")) + ".");
        topHundred("/interest/topByRetweets", "retweets");
        topHundred("/interest/topByInterest", "the interest model \"" + textAt("/interest/model") + "\"");
        list("Interest features absent from this event: ", "/interest/absent", JsonNode::asText);
        int column = report.at("/comparison/sizes")
                .valueStream()
                .map(JsonNode::asInt)
                .toList()
                .indexOf(50);
        var table = new TextTable("method", ">geodiversity", ">overlap with popular");
        report.at("/comparison/methods")
                .forEach(curve -> table.row(
                        curve.path("method"),
                        decimal(curve.path("geodiversity").path(column)),
                        decimal(curve.path("jaccard").path(column))));
        print(table);
    }

    private void topHundred(String top, String ranking) {
        if (report.at(top + "/placed").asInt() > 0) {
            say("In the top 100 by " + ranking + ", the hub wrote " + textAt(top + "/hub") + " of the "
                    + textAt(top + "/placed") + " tweets with a region, which is inferred for "
                    + textAt(top + "/inferred")
                    + " of them.");
        }
    }

    static void evaluation(JsonNode evaluation, PrintWriter out) {
        if (evaluation.has("fromBuild")) {
            TextTable.say(
                    out,
                    "This table is from build " + evaluation.path("fromBuild")
                            + ", and the event has changed since. To bring it up to date, run hinterland evaluate.");
        }
        if (!evaluation.at("/classifiers/0/accuracy").isNumber()) {
            TextTable.say(
                    out,
                    "No classifier can be tested: that takes " + evaluation.path("folds")
                            + " tweets by users with a known region, and the event has " + evaluation.path("tweets")
                            + ".");
            return;
        }
        TextTable.say(
                out,
                "Protocol " + evaluation.path("protocol").asText() + ", " + evaluation.path("folds") + " folds over "
                        + (evaluation.path("sampled").asBoolean() ? "a sample of " : "")
                        + TextTable.text(evaluation.path("tweets"))
                        + " tweets by known users.");
        var table = new TextTable("classifier", ">accuracy", ">geodiversity", ">D0.5", ">D1", ">D2", "");
        for (JsonNode row : evaluation.path("classifiers")) {
            table.row(
                    row.path("name"),
                    decimal(row.path("accuracy")),
                    decimal(row.path("geodiversity")),
                    decimal(row.path("d05")),
                    decimal(row.path("d1")),
                    decimal(row.path("d2")),
                    row.hasNonNull("trainedOnSample")
                            ? "trained on a sample of " + TextTable.text(row.path("trainedOnSample"))
                            : "");
        }
        out.println();
        table.print(out);
    }

    private void list(String opening, String pointer, Function<JsonNode, String> item) {
        if (!report.at(pointer).isEmpty()) {
            say(report.at(pointer).valueStream().limit(LISTED).map(item).collect(joining("; ", opening, ".")));
        }
    }

    private void section(String title) {
        out.println("\n" + title + "\n" + "-".repeat(title.length()));
    }

    private void print(TextTable table) {
        out.println();
        table.withHeadings(networks()::worded).print(out);
        out.println();
    }

    private void say(String text) {
        TextTable.say(out, networks().worded(text));
    }

    private String textAt(String pointer) {
        return TextTable.text(report.at(pointer));
    }
}
