package hinterland.dumps.tables;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNullElse;

import hinterland.base.BadInput;
import hinterland.dumps.batches.ParsedBatch;
import hinterland.dumps.batches.ParserPool;
import hinterland.dumps.drafts.Ids;
import hinterland.dumps.drafts.TimeParser;
import hinterland.sheets.Flaw;
import hinterland.sheets.Row;
import hinterland.sheets.Sheet;
import hinterland.unpacking.UnpackedFile;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a table of tweets, and settles what no row can by itself: the order of day and month, and broken rows. */
public final class TableFile {
    /** How much is held back in wait for a date that shows the order. */
    private static final long MOST_WAITING_BYTES = 100 << 20;

    private static final int CELL_OVERHEAD = 48;
    private static final Pattern IDS = Pattern.compile("(.*\\R)?(\"?\\d{8,}\"?(\\R|\\z)){2}");
    private static final int HEAD_BYTES = 1 << 10;
    private static final int FEW_ROWS = 100;

    private final Sheet sheet;
    private final Columns columns;
    private final ParserPool<?> pool;
    private final List<TableRow> waiting = new ArrayList<>();
    private long waitingBytes;
    private TimeParser.@Nullable Order order;
    private @Nullable Row guessed;
    private boolean mixed;
    private @Nullable TableRow doubtful;
    private @Nullable Row undecodable;
    private long undecodableRows;
    private long rows;

    public TableFile(Sheet sheet, Map<String, String> chosen, ParserPool<?> pool) {
        this.sheet = sheet;
        this.columns = new Columns(sheet.header(), chosen);
        this.pool = pool;
    }

    public static Sheet open(UnpackedFile member, Map<String, String> chosen) throws IOException {
        boolean onlyIds =
                IDS.matcher(new String(member.head(HEAD_BYTES), ISO_8859_1)).lookingAt();
        try {
            return Sheet.open(member, cells -> new Columns(cells, chosen).has(ColumnRole.TEXT));
        } catch (Sheet.NoHeader e) {
            throw new Sheet.Unreadable(
                    member.name()
                            + (onlyIds
                                    ? ", line 1: this is a list of ids with no text. Use the tweets that were fetched with it."
                                    : ", line 1: this is neither JSON nor a table with a column of text. Put a header row at the"
                                            + " top and call that column \"text\", or name it under \"columns\" in the settings."));
        }
    }

    public void read() {
        pool.add(this::describe, 0);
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

    private void describe(ParsedBatch batch) {
        batch.counts().used(columns.used());
        for (String name : columns.missing()) {
            batch.counts()
                    .problem(sheet.name() + " has no column \"" + name + "\", which the settings name, so it was"
                            + " guessed. Correct \"columns\" if the guess is wrong.");
        }
    }

    private BadInput ambiguous(Row row) {
        return row.bad(TimeParser.ambiguous(requireNonNullElse(new TableRow(row, columns).time(), "")));
    }

    private void flawed(Row row, Flaw flaw) {
        settleDoubt(flaw);
        if (flaw == Flaw.CUT) {
            pool.cutShort(row.file() + ", line " + row.line() + ": " + flaw.advice());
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
                || (brief
                        && tweet.row().cells().size()
                                <= Math.max(columns.of(ColumnRole.ID), columns.of(ColumnRole.TIME)))
                || (brief
                        && (tweet.text() == null
                                || TimeParser.read(tweet.time(), null, null) == TimeParser.UNREADABLE));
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
        TimeParser.Order own = null;
        if (time != null && TimeParser.NUMERIC_DATE.matcher(time).find()) {
            own = TimeParser.order(time, tweet.id());
            mixed |= own != null && order != null && own != order;
            order = order == null ? own : order;
            open = own == null && TimeParser.read(time, tweet.id(), null) == TimeParser.AMBIGUOUS;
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

    private void send(TableRow tweet, TimeParser.@Nullable Order settled) {
        Row row = tweet.row();
        pool.add(batch -> batch.tweet("table", tweet.draft(settled), row.file(), row.line()), size(row) / 2);
    }

    private void reject(Row row, String advice) {
        String file = row.file();
        long line = row.line();
        pool.add(batch -> batch.counts().reject(file, line, advice), 0);
    }

    private static long size(Row row) {
        long size = 0;
        for (String cell : row.cells()) {
            size += cell.isEmpty() ? Integer.BYTES : CELL_OVERHEAD + cell.length();
        }
        return size;
    }
}
