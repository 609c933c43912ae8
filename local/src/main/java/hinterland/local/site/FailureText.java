package hinterland.local.site;

import static java.util.Objects.requireNonNull;

import hinterland.base.BadInput;
import hinterland.base.store.Missing;
import hinterland.base.store.Workspace;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.util.regex.Pattern;

/** Puts a failure into words for the user. */
public final class FailureText {
    /** How the operating system, SQLite and DuckDB say it. */
    private static final Pattern FULL =
            Pattern.compile("No space left|not enough space|quota exceeded|SQLITE_FULL|max_temp_directory_size");

    private FailureText() {}

    public static String of(Throwable failure) {
        if (failure instanceof UncheckedIOException wrapped) {
            return of(requireNonNull(wrapped.getCause()));
        }
        if (failure instanceof AccessDeniedException denied) {
            return denied.getFile() + ": permission denied.";
        }
        if (failure instanceof FileSystemException refused && refused.getReason() != null && !diskIsFull(refused)) {
            return refused.getFile() + ": " + refused.getReason() + ".";
        }
        if (failure instanceof Missing) {
            return "The event was rebuilt while it was being read. Try again.";
        }
        if (failure instanceof OutOfMemoryError) {
            return of(Workspace.tooLittleMemory(failure));
        }
        if (failure instanceof IOException fault && diskIsFull(fault)) {
            return "The disk is full. Free some space, and run the command again.";
        }
        return failure instanceof BadInput || failure.getClass() == IOException.class
                ? String.valueOf(failure.getMessage())
                : failure.toString();
    }

    public static boolean diskIsFull(IOException fault) {
        return FULL.matcher(String.valueOf(fault.getMessage())).find();
    }
}
