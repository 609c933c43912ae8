package hinterland.local.cli;

import hinterland.base.BadInput;
import hinterland.build.Build;
import hinterland.local.exports.Flows;
import hinterland.local.exports.Subject;
import hinterland.local.site.Site;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import javax.xml.stream.XMLStreamException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "export",
        description =
                "Write an event's kept tweets, the candidates for its timelines, its users, the edges between them, or the interactions between its regions.")
final class ExportCommand extends EventCommand {
    enum OutputFormat {
        JSONL,
        CSV,
        PARQUET,
        GEXF
    }

    @Parameters(index = "1", paramLabel = "tweets|candidates|users|edges|interactions", description = "What to write.")
    Subject subject;

    @Option(
            names = "--format",
            paramLabel = "jsonl|csv|parquet|gexf",
            description = "JSON Lines by default; parquet needs --out, and gexf is for interactions.")
    OutputFormat format = OutputFormat.JSONL;

    @Option(names = "--out", paramLabel = "FILE", description = "Write to a file instead of standard output.")
    @Nullable
    Path file;

    @Option(names = "--json", description = "The same as --format jsonl.")
    void json(boolean given) {
        format = OutputFormat.JSONL;
    }

    @Override
    int run(Site site) throws IOException, XMLStreamException {
        if (format == OutputFormat.GEXF && subject != Subject.INTERACTIONS) {
            throw misuse("--format gexf is only for interactions.");
        }
        if (format == OutputFormat.PARQUET && file == null) {
            throw misuse("--format parquet needs --out FILE.");
        }
        Build build = Build.live(site.stores(), event);
        if (file == null) {
            write(build, main().bytes);
        } else {
            save(build, file.toAbsolutePath());
        }
        return 0;
    }

    /** The file appears whole or not at all. */
    private void save(Build build, Path target) throws IOException, XMLStreamException {
        Path folder = target.resolveSibling("");
        if (Files.isDirectory(target) || !Files.isDirectory(folder) || !Files.isWritable(folder)) {
            throw new BadInput(
                    target + " cannot be written. Name a file in a folder that exists, and that you may write to.");
        }
        Path part = Files.createTempFile(folder, ".export", ".part");
        try {
            if (format == OutputFormat.PARQUET) {
                subject.writeParquet(build, part);
            } else {
                try (PrintStream out = Main.buffered(Files.newOutputStream(part))) {
                    write(build, out);
                    if (out.checkError()) {
                        throw new IOException(target + " could not be written whole. The disk may be full.");
                    }
                }
            }
            Files.move(part, target, StandardCopyOption.REPLACE_EXISTING);
        } finally {
            Files.deleteIfExists(part);
        }
    }

    private void write(Build build, PrintStream out) throws XMLStreamException {
        switch (format) {
            case CSV -> subject.writeCsv(build, out);
            case GEXF -> Flows.of(build).writeGexf(out);
            default -> subject.writeJsonLines(build, out);
        }
    }
}
