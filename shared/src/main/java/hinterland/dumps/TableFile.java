package hinterland.dumps;

import static java.util.Objects.requireNonNullElse;

import hinterland.base.BadInput;
import hinterland.sheets.Flaw;
import hinterland.sheets.Member;
import hinterland.sheets.Row;
import hinterland.sheets.Sheet;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a table of tweets, and settles what no row can by itself: the order of day and month, and broken rows. */
final class TableFile {
    /** How much is held back in wait for a date that shows the order. */
    private static final long MOST_WAITING_BYTES = 100 << 20;

    private static final Pattern NUMERIC_DATE = Pattern.compile("(?<![\\d/-])\\d\\d?[/-]\\d\\d?[/-]\\d{2,4}");
    private static final int CELL_OVERHEAD = 48;
    private static final int FEW_ROWS = 100;

    private final Sheet sheet;
    private final Columns columns;
    private final Conveyor<?> conveyor;
    private final List<TableRow> waiting = new ArrayList<>();
    private long waitingBytes;
    private Times.@Nullable Order order;
    private @Nullable Row guessed;
    private boolean mixed;
    private @Nullable TableRow doubtful;
    private @Nullable Row undecodable;
    private long undecodableRows;
    private long rows;

    TableFile(Sheet sheet, Map<String, String> chosen, Conveyor<?> conveyor) {
        this.sheet = sheet;
        this.columns = new Columns(sheet.header(), chosen);
        this.conveyor = conveyor;
    }

    static Sheet open(Member member, Map<String, String> chosen, Opening opening) throws IOException {
        try {
            return Sheet.open(member, cells -> new Columns(cells, chosen).has(Role.TEXT));
        } catch (Sheet.NoHeader e) {
            throw new Sheet.Unreadable(
                    member.name()
                            + (opening.onlyIds()
                                    ? ", line 1: this is a list of ids with no text. Use the tweets that were fetched with it."
                                    : ", line 1: this is neither JSON nor a table with a column of text. Put a header row at the"
                                            + " top and call that column \"text\", or name it under \"columns\" in the settings."));
        }
    }

    static String ambiguous(String date) {
        Matcher digits = NUMERIC_DATE.matcher(date);
        return "the date" + (digits.find() ? " " + digits.group() : "")
                + " could have the day or the month first, and neither"
                + " the ids nor the other rows settle it. Write the dates with the year first, as in 2020-04-03 21:05.";
    }

    void read() {
        conveyor.add(this::describe, 0);
        for (Row row = sheet.next(this::flawed); row != null; row = sheet.next(this::flawed)) {
            rows++;
            take(new TableRow(row, columns));
        }
        settleDoubt(null);
        if (!waiting.isEmpty()) {
            throw ambiguous(waiting.get(0).row());
        } else if (mixed && guessed != null) {
            throw ambiguous(guessed);
        } else if (undecodable != null && undecodableRows > 1 + rows / FEW_ROWS) {
            // Keeping the rest would quietly drop the tweets and places that have accents.
            throw undecodable.bad(Flaw.NOT_UTF8.advice());
        }
    }

    private void describe(Harvest harvest) {
        harvest.tally().used(columns.used());
        for (String name : columns.missing()) {
            harvest.tally()
                    .problem(sheet.name() + " has no column \"" + name + "\", which the settings name, so it was"
                            + " guessed. Correct \"columns\" if the guess is wrong.");
        }
    }

    private BadInput ambiguous(Row row) {
        return row.bad(ambiguous(requireNonNullElse(new TableRow(row, columns).time(), "")));
    }

    private void flawed(Row row, Flaw flaw) {
        settleDoubt(flaw);
        if (flaw == Flaw.CUT) {
            conveyor.cutShort(row.file() + ", line " + row.line() + ": " + flaw.advice());
            return;
        } else if (flaw == Flaw.NOT_UTF8) {
            undecodable = requireNonNullElse(undecodable, row);
            undecodableRows++;
        }
        reject(row, flaw.advice());
    }

    /**
     * Some programs leave off a row's empty cells at the end. But a short row may also be half of one, cut by the end
     * of the file or by a line break in an unquoted cell, so it is kept only if what follows is sound.
     */
    private void take(TableRow tweet) {
        boolean brief = tweet.row().cells().size() < sheet.width();
        String id = Ids.clean(tweet.id());
        boolean misplaced = (id != null && id.contains(" "))
                || (brief && tweet.row().cells().size() <= Math.max(columns.of(Role.ID), columns.of(Role.TIME)))
                || (brief && (tweet.text() == null || Times.read(tweet.time(), null, null) == Times.UNREADABLE));
        settleDoubt(misplaced ? Flaw.MISALIGNED : null);
        if (misplaced || (brief && sheet.endedMidLine())) {
            reject(tweet.row(), Flaw.MISALIGNED.advice());
        } else if (tweet.text() == null) {
            reject(tweet.row(), "the row has no text. Fill it in, or remove the row.");
        } else if (brief) {
            doubtful = tweet;
        } else {
            date(tweet);
        }
    }

    private void settleDoubt(@Nullable Flaw next) {
        if (doubtful != null && next == Flaw.MISALIGNED) {
            reject(doubtful.row(), next.advice());
        } else if (doubtful != null) {
            date(doubtful);
        }
        doubtful = null;
    }

    private void date(TableRow tweet) {
        String time = tweet.time();
        boolean open = false;
        Times.Order own = null;
        if (time != null && NUMERIC_DATE.matcher(time).find()) {
            own = Times.order(time, tweet.id());
            mixed |= own != null && order != null && own != order;
            order = order == null ? own : order;
            open = own == null && Times.read(time, tweet.id(), null) == Times.AMBIGUOUS;
            guessed = open && guessed == null ? tweet.row() : guessed;
        }
        if (order == null && (open || !waiting.isEmpty())) {
            waiting.add(tweet);
            waitingBytes += size(tweet.row());
            if (waitingBytes > MOST_WAITING_BYTES) {
                throw ambiguous(waiting.get(0).row());
            }
        } else {
            waiting.forEach(earlier -> send(earlier, order));
            waiting.clear();
            send(tweet, own == null ? order : own);
        }
    }

    private void send(TableRow tweet, Times.@Nullable Order settled) {
        Row row = tweet.row();
        conveyor.add(harvest -> harvest.tweet("table", tweet.draft(settled), row.file(), row.line()), size(row) / 2);
    }

    private void reject(Row row, String advice) {
        String file = row.file();
        long line = row.line();
        conveyor.add(harvest -> harvest.tally().reject(file, line, advice), 0);
    }

    private static long size(Row row) {
        long size = 0;
        for (String cell : row.cells()) {
            size += cell.isEmpty() ? Integer.BYTES : CELL_OVERHEAD + cell.length();
        }
        return size;
    }
}
