package hinterland.base.sheets;

import static java.util.Objects.requireNonNull;

import hinterland.base.BadInput;
import hinterland.base.Message;
import hinterland.base.Problem;
import hinterland.base.sheets.Quoting.Split;
import hinterland.base.unpacking.UnpackedFile;
import hinterland.base.unpacking.UnpackedFiles;
import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.text.Normalizer;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.commons.io.function.Uncheck;
import org.jspecify.annotations.Nullable;

/**
 * A CSV or TSV file, streamed row by row. Titles, blank rows and repeats of the header are passed over. A fault of the
 * stream is an {@link UncheckedIOException}; anything wrong with the file is {@link BadInput}.
 */
public final class Sheet implements Iterable<Row>, Closeable {
    public static final int ABSENT = -1;

    private final String name;
    private final Lines lines;
    private final Header header;
    private final List<String> keys;
    private final Closeable resources;
    private boolean finished;
    private boolean unfinished;

    private Sheet(String name, Lines lines, Header header, Closeable resources) throws IOException {
        this.name = name;
        this.lines = lines;
        this.header = header;
        this.keys = header.names().stream().map(Sheet::key).toList();
        this.resources = resources;
        lines.consume(header.lines());
    }

    /**
     * Opens a plain or packed file. Closing the sheet closes the stream.
     *
     * @param isHeader picks the row of column names among the first rows; see {@link #has}
     */
    public static Sheet open(String fileName, InputStream in, Predicate<List<String>> isHeader) throws IOException {
        UnpackedFiles contents = new UnpackedFiles(fileName, in);
        Closeable resources = () -> {
            contents.close();
            in.close();
        };
        try {
            UnpackedFile member = contents.next();
            if (member == null) {
                throw new BadInput(Problem.EMPTY_ARCHIVE.of(fileName));
            }
            return open(member, isHeader, resources);
        } catch (EOFException e) {
            resources.close();
            throw new BadInput(Problem.AT_LINE.of(fileName, 1, Flaw.CUT.advice()), e);
        } catch (RuntimeException e) {
            resources.close();
            throw e;
        }
    }

    /** Opens a file that is already unpacked. */
    public static Sheet open(UnpackedFile member, Predicate<List<String>> isHeader) throws IOException {
        return open(member, isHeader, () -> {});
    }

    private static Sheet open(UnpackedFile member, Predicate<List<String>> isHeader, Closeable resources)
            throws IOException {
        if (member.isOfficeFile()) {
            throw new Unreadable(Problem.OFFICE_FILE.of(member.name()));
        }
        Optional<ForeignFormat> foreign = ForeignFormat.of(member);
        if (foreign.isPresent()) {
            throw new Unreadable(foreign.get().refusal(member.name()));
        }
        Lines lines = new Lines(member.name(), member.in());
        Header header = Header.find(lines, isHeader);
        if (header != null) {
            return new Sheet(member.name(), lines, header, resources);
        }
        String first = lines.peek(0);
        if (first == null || lines.cut()) {
            throw new Unreadable(Problem.EMPTY_FILE.of(member.name()));
        } else if (Lines.undecodable(first) || first.indexOf('\0') >= 0) {
            throw new Unreadable(Problem.NOT_TEXT.of(member.name()));
        }
        throw new NoHeader(member.name());
    }

    /** The file is no table at all, or not the one that was sought. */
    public static class Unreadable extends BadInput {
        private static final long serialVersionUID = 1;

        public Unreadable(Message message) {
            super(message);
        }
    }

    /** No row has the names that were sought. A caller that can list them should catch this and say so. */
    public static final class NoHeader extends Unreadable {
        private static final long serialVersionUID = 1;

        private NoHeader(String file) {
            super(Problem.NO_HEADER.of(file));
        }
    }

    /** A name without case, accents, spaces or punctuation, so that "Tweet ID" and "tweet_id" are equal. */
    public static String key(String name) {
        String plain = Normalizer.normalize(name, Normalizer.Form.NFKD);
        StringBuilder key = new StringBuilder(plain.length());
        for (int i = 0; i < plain.length(); i = plain.offsetByCodePoints(i, 1)) {
            int c = plain.codePointAt(i);
            if (Character.isLetterOrDigit(c)) {
                key.appendCodePoint(Character.toLowerCase(c));
            }
        }
        return key.toString();
    }

    /** Whether a row holds one of the names, in any case and spelling. */
    public static boolean has(List<String> cells, String... names) {
        return find(cells.stream().map(Sheet::key).toList(), names) != ABSENT;
    }

    /** The column of the first of these names that the header has, or {@link #ABSENT}. */
    public int column(String... names) {
        return find(keys, names);
    }

    private static int find(List<String> keys, String... names) {
        return Stream.of(names)
                .mapToInt(name -> keys.indexOf(key(name)))
                .filter(column -> column != ABSENT)
                .findFirst()
                .orElse(ABSENT);
    }

    public String name() {
        return name;
    }

    /** The number of columns, up to the last that has a name. */
    public int width() {
        int width = keys.size();
        while (header.names().get(width - 1).isEmpty()) {
            width--;
        }
        return width;
    }

    /** Whether the row just read is the last, lacks a cell or a closing mark, and has no line break after it. */
    public boolean endedMidLine() {
        try {
            return unfinished && lines.peek(0) == null && lines.unterminated();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The column names as written. */
    public List<String> header() {
        return header.names();
    }

    /** The remaining rows. The first that cannot be read throws {@link BadInput}. */
    @Override
    public Iterator<Row> iterator() {
        BiConsumer<Row, Flaw> refuse = (row, flaw) -> {
            throw row.bad(flaw.advice());
        };
        return Stream.generate(() -> next(refuse)).takeWhile(Objects::nonNull).iterator();
    }

    /** The next sound row, or null at the end. Each flawed row on the way is reported, without its cells. */
    public @Nullable Row next(BiConsumer<Row, Flaw> flawed) {
        try {
            while (lines.peek(0) != null) {
                long line = lines.number();
                Split split = split();
                lines.consume(split == null ? 1 : split.lines());
                if (split == null || Row.undecodable(split.cells())) {
                    flawed.accept(new Row(name, line, List.of()), split == null ? Flaw.MISALIGNED : Flaw.NOT_UTF8);
                } else if (header.isData(split.cells())) {
                    return new Row(name, line, split.cells());
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        if (lines.cut() && !finished) {
            finished = true;
            flawed.accept(new Row(name, lines.number(), List.of()), Flaw.CUT);
        }
        return null;
    }

    /** The regular rows that come next, for another thread to parse. If null, the next row is for {@link #next}. */
    public @Nullable RowBlock nextBlock() {
        return Uncheck.apply(lines::block, header);
    }

    /** The first reading that fills the header's columns, or else a standard one that leaves the last ones empty. */
    private @Nullable Split split() throws IOException {
        int width = keys.size();
        Split standard = Quoting.DOUBLED.split(lines, 0, header.schema());
        unfinished = standard == null || standard.cells().size() < width;
        if (standard != null && standard.cells().size() == width) {
            return standard;
        } else if (standard == null || requireNonNull(lines.peek(0)).contains("\"")) {
            for (Quoting quoting : List.of(Quoting.BACKSLASHED, Quoting.WRAPPED, Quoting.NONE)) {
                Split other = quoting.split(lines, 0, header.schema());
                if (other != null && other.cells().size() == width && (quoting != Quoting.NONE || unquoted(other))) {
                    return other;
                }
            }
        }
        if (standard == null || standard.cells().size() < width) {
            return standard;
        }
        return Row.blank(standard.cells().subList(width, standard.cells().size())) ? standard : null;
    }

    /** Tabs are often written with no quoting at all. Elsewhere an unpaired mark means a cell that was cut. */
    private boolean unquoted(Split split) {
        return header.schema().getColumnSeparator() == '\t'
                || split.cells().stream().noneMatch(cell -> Quoting.unpaired(cell) || cell.startsWith("\"\""));
    }

    @Override
    public void close() throws IOException {
        resources.close();
    }
}
