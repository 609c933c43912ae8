package hinterland.build.publish.report;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.annotation.JsonProperty;
import hinterland.base.Message;
import hinterland.base.Problem;
import hinterland.build.Plan;
import hinterland.events.Following;
import hinterland.events.shards.ParseReport;
import hinterland.events.shards.RecordedField;
import hinterland.events.shards.StoredShard;
import hinterland.events.uploads.Uploads;
import hinterland.reading.ReadSummary;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What became of one upload.
 *
 * @param codedLacks what it did not record, and what follows from that
 * @param codedWarnings those of the problems that are said at once: a cut, and columns that look useful and were not used
 */
record UploadReport(
        String name,
        String status,
        @Nullable String format,
        long tweets,
        long profiles,
        long nonPublic,
        long notices,
        long rejected,
        boolean damagedIds,
        Map<String, String> columns,
        List<Message> codedProblems,
        List<Message> codedLacks,
        List<Message> codedWarnings) {
    /** The roles that something else may supply, as an id does the time. */
    private static final Map<String, RecordedField> SUPPLIED = Map.of(
            "time", RecordedField.TIMES,
            "handle", RecordedField.AUTHORS,
            "location", RecordedField.LOCATIONS,
            "bio", RecordedField.BIOS,
            "followers", RecordedField.FOLLOWERS);

    @JsonProperty
    List<String> problems() {
        return codedProblems.stream().map(Message::text).toList();
    }

    @JsonProperty
    List<String> lacks() {
        return codedLacks.stream().map(Message::text).toList();
    }

    static List<UploadReport> of(Plan plan) {
        List<StoredShard> shards = plan.shards();
        // A file of users makes up for what the files of tweets lack.
        Set<RecordedField> listed = shards.stream()
                .map(StoredShard::report)
                .filter(report -> report.read() != null && report.read().profiles() > 0)
                .flatMap(report -> report.content().fields().stream())
                .filter(field -> field != RecordedField.AUTHORS)
                .collect(toSet());
        return Stream.concat(
                        joiningPieces(shards.stream()
                                .map(shard -> of(shard.name(), shard.report(), listed))
                                .toList()),
                        plan.skipped().stream().map(name -> refused(name, Problem.HIDDEN_FILE.of(name))))
                .toList();
    }

    /** A collector's pieces are one upload to the user, and lack only what their networks do not have. */
    private static Stream<UploadReport> joiningPieces(List<UploadReport> uploads) {
        Predicate<UploadReport> isPiece =
                upload -> Uploads.isPiece(upload.name()) && upload.status().equals("read");
        List<UploadReport> pieces = uploads.stream().filter(isPiece).toList();
        ToLongFunction<ToLongFunction<UploadReport>> total =
                count -> pieces.stream().mapToLong(count).sum();
        return Stream.concat(
                uploads.stream().filter(isPiece.negate()),
                pieces.stream()
                        .limit(1)
                        .map(first -> new UploadReport(
                                Following.FOLDER,
                                "read",
                                first.format(),
                                total.applyAsLong(UploadReport::tweets),
                                total.applyAsLong(UploadReport::profiles),
                                total.applyAsLong(UploadReport::nonPublic),
                                total.applyAsLong(UploadReport::notices),
                                total.applyAsLong(UploadReport::rejected),
                                false,
                                Map.of(),
                                pieces.stream()
                                        .flatMap(piece -> piece.codedProblems().stream())
                                        .toList(),
                                List.of(),
                                List.of())));
    }

    private static UploadReport refused(String name, Message why) {
        return new UploadReport(
                name, "refused", null, 0, 0, 0, 0, 0, false, Map.of(), List.of(why), List.of(), List.of());
    }

    private static UploadReport of(String name, ParseReport report, Set<RecordedField> listed) {
        ReadSummary read = report.read();
        if (read == null) {
            return refused(name, requireNonNull(report.refusal()));
        }

        List<Message> problems = new ArrayList<>(read.problems());
        if (read.damagedIds()) {
            problems.add(0, Problem.DAMAGED_IDS.of(name));
        }
        List<RecordedField> lacks = Arrays.stream(RecordedField.values())
                .filter(field ->
                        read.tweets() > 0 && !report.content().fields().contains(field) && !listed.contains(field))
                .toList();
        List<Message> unused = read.unusedColumns().entrySet().stream()
                .filter(role -> read.tweets() == 0
                        || !SUPPLIED.containsKey(role.getKey())
                        || lacks.contains(SUPPLIED.get(role.getKey())))
                .map(role -> Problem.COLUMN_UNUSED.of(name, role.getKey(), role.getValue()))
                .toList();
        problems.addAll(unused);
        return new UploadReport(
                name,
                "read",
                read.format(),
                read.tweets(),
                read.profiles(),
                read.nonPublic(),
                read.notices(),
                read.rejected(),
                read.damagedIds(),
                read.columns(),
                problems,
                lacks.stream().map(RecordedField::lack).toList(),
                Stream.concat(Stream.ofNullable(read.cut()), unused.stream()).toList());
    }
}
