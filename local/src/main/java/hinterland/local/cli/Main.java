package hinterland.local.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import hinterland.base.FormatVersion;
import hinterland.base.Version;
import hinterland.local.deployed.DeployedStack;
import hinterland.local.embedded.DataFolder;
import hinterland.local.site.FailureText;
import hinterland.local.site.Progress;
import hinterland.local.site.Site;
import hinterland.local.site.Terminal;
import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.output.ProxyOutputStream;
import org.jspecify.annotations.Nullable;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.Spec;

/** The entry point. Exit status is 0, 1 for a failure and 2 for wrong usage. */
@Command(
        name = "hinterland",
        description = "Timelines in which the whole country is heard.",
        mixinStandardHelpOptions = true,
        versionProvider = Main.Versions.class,
        scope = ScopeType.INHERIT,
        usageHelpWidth = 100)
public final class Main {
    private static final List<Class<?>> COMMANDS = List.of(
            DemoCommand.class,
            RunCommand.class,
            FollowCommand.class,
            TimelineCommand.class,
            TopicsCommand.class,
            SelectCommand.class,
            ReportCommand.class,
            CompareCommand.class,
            EventsCommand.class,
            ServeCommand.class,
            EvaluateCommand.class,
            ExportCommand.class,
            LocateCommand.class,
            SampleCommand.class,
            JudgmentsCommand.class,
            InterestCommand.class,
            RemoveCommand.class,
            EraseCommand.class,
            Main.Completion.class,
            CommandLine.HelpCommand.class);

    @Option(
            names = "--data",
            paramLabel = "DIR",
            scope = ScopeType.INHERIT,
            description = "The data folder; by default $HINTERLAND_DATA, or else your user's.")
    @Nullable
    Path data;

    @Option(
            names = "--stack",
            paramLabel = "NAME",
            scope = ScopeType.INHERIT,
            description = "Work on a deployed stack instead, with your own AWS credentials and region.")
    @Nullable
    String stack;

    @Spec
    CommandSpec spec;

    /** Standard output, beneath the commands' writer. */
    final PrintStream bytes;

    private @Nullable IOException outputFault;

    private Main(OutputStream output) {
        bytes = buffered(new ProxyOutputStream(output) {
            @Override
            protected void handleIOException(IOException fault) throws IOException {
                outputFault = fault;
                throw fault;
            }
        });
    }

    /** It keeps any fault for {@link PrintStream#checkError}. */
    static PrintStream buffered(OutputStream output) {
        return new PrintStream(new BufferedOutputStream(output, 1 << 16), false, UTF_8);
    }

    public static void main(String[] args) {
        // By default the pool leaves a core to its caller, which idles whenever that waits for a task it has forked.
        System.getProperties()
                .putIfAbsent(
                        "java.util.concurrent.ForkJoinPool.common.parallelism",
                        String.valueOf(Runtime.getRuntime().availableProcessors()));

        var err = new PrintWriter(new FileOutputStream(FileDescriptor.err), true, UTF_8);
        System.exit(run(new FileOutputStream(FileDescriptor.out), err, args));
    }

    /** Runs one command in this process and returns its exit status. */
    public static int run(OutputStream output, PrintWriter err, String... args) {
        var main = new Main(output);
        var out = new PrintWriter(main.bytes, false, UTF_8);
        var root = new CommandLine(main);
        commands(args).forEach(command -> root.addSubcommand(new CommandLine(command)));
        int status = root.setOut(out)
                .setErr(err)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setExpandAtFiles(false)
                .setParameterExceptionHandler((misuse, given) -> misused(misuse, given, err))
                .setExecutionExceptionHandler((failure, command, parsed) -> {
                    FailureText.of(failure).lines().forEach(line -> err.println("hinterland: " + Terminal.safe(line)));
                    return 1;
                })
                .execute(args);
        out.flush();
        // A full disk must not pass for a whole export. A reader that stops early, as head does, is worth no message.
        IOException fault = main.outputFault;
        if (fault != null && !String.valueOf(fault.getMessage()).contains("Broken pipe")) {
            err.println("hinterland: The output is cut short. " + FailureText.of(fault));
        }
        return fault != null && status == 0 ? 1 : status;
    }

    /**
     * Reading every command's options would take a third of a quick command's time, so one that is named comes alone.
     * The nested ones, {@code help} and {@code completion}, describe all the others and so never do.
     */
    private static List<Class<?>> commands(String[] args) {
        List<Class<?>> named = COMMANDS.stream()
                .filter(command -> command.getDeclaringClass() == null
                        && args.length > 0
                        && command.getSimpleName().equalsIgnoreCase(args[0] + "Command"))
                .toList();
        return named.isEmpty() ? COMMANDS : named;
    }

    Site open(Progress progress) throws IOException {
        if (stack == null) {
            return new DataFolder(data != null ? data : DataFolder.usual(), progress);
        }
        if (data != null) {
            throw new ParameterException(spec.commandLine(), "Give --data or --stack, not both.");
        }
        return DeployedStack.named(stack, progress);
    }

    private static int misused(ParameterException misuse, String[] args, PrintWriter err) {
        CommandLine command = misuse.getCommandLine();
        if (args.length == 0) {
            command.usage(err);
        } else {
            err.println("hinterland: " + Terminal.safe(String.valueOf(misuse.getMessage())));
            CommandLine.UnmatchedArgumentException.printSuggestions(misuse, err);
            err.println("See " + command.getCommandSpec().qualifiedName() + " --help.");
        }
        return 2;
    }

    static final class Versions implements CommandLine.IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"hinterland " + Version.NUMBER + " (data format " + FormatVersion.VERSION + ")"};
        }
    }

    @Command(
            name = "completion",
            description = "Print a completion script for bash and zsh: source <(hinterland completion)")
    static final class Completion implements Runnable {
        @Spec
        CommandSpec spec;

        @Override
        public void run() {
            spec.commandLine()
                    .getOut()
                    .print(AutoComplete.bash("hinterland", spec.root().commandLine()));
        }
    }
}
