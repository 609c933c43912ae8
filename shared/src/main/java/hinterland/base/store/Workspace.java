package hinterland.base.store;

import hinterland.base.BadInput;
import hinterland.base.Problem;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.UUID;
import org.apache.commons.io.file.PathUtils;
import org.apache.commons.io.function.Uncheck;

/**
 * The disk and the memory that a process may use for its work.
 *
 * @param folder for spills and files on their way to or from a store. Each belongs to the process whose number opens its name.
 * @param sqlBytes DuckDB's memory, beyond which it spills
 * @param rowsPerTask how many of the shards' rows one task of a build is given
 */
public record Workspace(Path folder, long sqlBytes, long rowsPerTask) {
    /** The hungriest query holds a profile for each row, in memory that cannot be spilled. */
    private static final long BYTES_PER_ROW = 450;

    /** The launcher and the functions' wrapper give the heap 40% of the memory, and DuckDB gets as much. */
    public static Workspace in(Path folder) {
        long heap = Runtime.getRuntime().maxMemory();
        return new Workspace(folder, heap, heap / BYTES_PER_ROW);
    }

    public static BadInput tooLittleMemory(Throwable cause) {
        return new BadInput(Problem.TOO_LITTLE_MEMORY.of(), cause);
    }

    /** A name in the folder that nothing has yet. */
    public Path newPath() {
        Uncheck.apply(Owners::join, folder);
        return folder.resolve(Owners.THIS_PROCESS + "-" + UUID.randomUUID());
    }

    public Path newFolder() {
        return Uncheck.get(() -> Files.createDirectories(newPath()));
    }

    /** Deletes what processes that have ended left behind. */
    public void tidy() throws IOException {
        try (DirectoryStream<Path> folders = Files.newDirectoryStream(Files.createDirectories(folder), "[0-9]*-*")) {
            for (Path left : folders) {
                String owner = left.getFileName().toString().split("-")[0];
                Owners.ifEnded(folder, Long.parseLong(owner), () -> discard(left));
            }
        }
    }

    /** Does nothing if it is gone already. */
    public static void discard(Path folder) {
        if (Files.exists(folder)) {
            Uncheck.run(() -> PathUtils.deleteDirectory(folder));
        }
    }
}
