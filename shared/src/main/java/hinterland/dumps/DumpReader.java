package hinterland.dumps;

import hinterland.base.BadInput;
import hinterland.sheets.Contents;
import hinterland.sheets.Flaw;
import hinterland.sheets.Member;
import hinterland.sheets.Sheet;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;

/** Reads a dump of any container and shape, which it recognises by content. */
public final class DumpReader {
    private static final int HEAD_BYTES = 1 << 16;

    /** What lies beside the data in an archive. Prose and scripts could pass for a table with a column of text. */
    private static final Pattern NO_TABLE = Pattern.compile(
            "(?i)(readme|licen[cs]e)[^/]*$|\\.(js|html?|css|md|svg|py|r|jpe?g|png|gif|mp4|ico|ttf|woff2?)$");

    private DumpReader() {}

    /** The roles that {@code columns} can assign. */
    public static List<String> columnRoles() {
        return Columns.roles();
    }

    /** Which part of a personal archive opens with these bytes, such as "tweets" or "direct_messages". */
    public static Optional<String> archivePart(byte[] head) {
        return Optional.ofNullable(Opening.of(head).archivePart());
    }

    /** Whether that part is ever read. */
    public static boolean reads(String archivePart) {
        return PersonalArchive.reads(archivePart);
    }

    /**
     * Reads to the end of the stream, and leaves it open. If this throws, discard what the sink was given.
     *
     * @param columns role to column name, overriding the guess; an empty name leaves the role unused
     * @param encode runs on the worker threads, and never on an empty batch
     * @param sink runs on the caller's thread, in file order
     * @throws BadInput if the file is refused
     * @throws UncheckedIOException if the stream fails, which a retry may mend
     */
    public static <B> Reading read(
            String name, InputStream in, Map<String, String> columns, Function<Batch, B> encode, Consumer<B> sink) {
        Columns.check(columns);
        try (Conveyor<B> conveyor = new Conveyor<>(columns, encode, sink);
                Contents contents = new Contents(name, in);
                PersonalArchive archive = new PersonalArchive(conveyor)) {
            boolean more = true;
            while (more) {
                try {
                    Member member = contents.next();
                    more = member != null;
                    if (member != null) {
                        read(member, columns, conveyor, archive);
                    }
                } catch (EOFException e) {
                    conveyor.cutShort(name + ": " + Flaw.CUT.advice());
                }
            }
            archive.finish();
            return conveyor.finish().reading(name);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void read(Member member, Map<String, String> columns, Conveyor<?> conveyor, PersonalArchive archive)
            throws IOException {
        Opening opening = Opening.of(member.head(HEAD_BYTES));
        conveyor.packedIn(member.packing());
        if (opening.json()) {
            member.in().skipNBytes(opening.preamble());
            if (opening.archivePart() == null) {
                new JsonFile(new Origin(member.name(), draft -> {}), member.in(), conveyor).read();
            } else {
                archive.read(opening.archivePart(), member);
            }
        } else if (!member.archived() || !NO_TABLE.matcher(member.name()).find()) {
            Sheet sheet;
            try {
                sheet = TableFile.open(member, columns, opening);
            } catch (Sheet.Unreadable e) {
                if (!member.archived()) {
                    throw e;
                }
                conveyor.add(harvest -> harvest.tally().problem("Skipped " + e.getMessage()), 0);
                return;
            }
            new TableFile(sheet, columns, conveyor).read();
        }
    }
}
