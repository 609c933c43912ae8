package hinterland.local.deployed;

import static java.util.stream.Collectors.toMap;

import hinterland.aws.AwsStores;
import hinterland.aws.Clients;
import hinterland.base.BadInput;
import hinterland.base.Message;
import hinterland.base.store.ObjectStore;
import hinterland.base.store.Workspace;
import hinterland.build.Stores;
import hinterland.events.BuildCoordinator;
import hinterland.events.EventState;
import hinterland.events.FollowedEvents;
import hinterland.events.Status;
import hinterland.events.shards.ParseOptions;
import hinterland.events.uploads.Uploads;
import hinterland.following.ScheduledRun;
import hinterland.local.site.Progress;
import hinterland.local.site.Site;
import hinterland.reading.DumpReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.apache.commons.io.IOUtils;
import software.amazon.awssdk.core.exception.SdkException;
import software.amazon.awssdk.services.cloudformation.CloudFormationClient;
import software.amazon.awssdk.services.cloudformation.model.Output;

/** A stack, reached with the user's own AWS credentials. Its functions do the building, and need no lock. */
public final class DeployedStack implements Site {
    private static final Duration POLL = Duration.ofSeconds(1);

    private record Copy(String key, Path file) {}

    private final Stores stores;
    private final Progress progress;
    private final Set<Copy> uploaded = new HashSet<>();

    private DeployedStack(Stores stores, Progress progress) {
        this.stores = stores;
        this.progress = progress;
    }

    /** Finds the stack's resources in its outputs. */
    public static Site named(String name, Progress progress) throws IOException {
        try (CloudFormationClient stacks = Clients.of(CloudFormationClient.builder())) {
            Map<String, String> outputs = stacks.describeStacks(request -> request.stackName(name)).stacks().stream()
                    .flatMap(stack -> stack.outputs().stream())
                    .collect(toMap(Output::outputKey, Output::outputValue));
            Workspace workspace = TemporaryWorkspace.create();
            return new DeployedStack(AwsStores.of(resource -> resource.fromOutputs(outputs), workspace), progress);
        } catch (SdkException e) {
            throw new BadInput(
                    "The stack \"" + name + "\" cannot be read. Check its name, AWS_REGION and AWS_PROFILE.\n"
                            + e.getMessage(),
                    e);
        }
    }

    @Override
    public Stores stores() {
        return stores;
    }

    /** Compares the bytes, since an ETag also depends on the size of the parts in which a file was uploaded. */
    @Override
    public boolean holds(ObjectStore.Entry upload, Path file) {
        if (upload.size() != file.toFile().length()) {
            return false;
        }
        try (InputStream theirs = stores.uploads().open(upload);
                InputStream ours = Files.newInputStream(file)) {
            boolean same = IOUtils.contentEquals(theirs, ours);
            if (same) {
                uploaded.add(new Copy(upload.key(), file));
            }
            return same;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Reads the dump here first, which is quicker than uploading it, so that a refused one never replaces another. */
    @Override
    public void add(String key, Optional<ObjectStore.Entry> present, Path dump, ParseOptions options) {
        String name = Uploads.name(key);
        try (InputStream in = progress.reading(name, Files.size(dump), Files.newInputStream(dump))) {
            DumpReader.read(
                    name,
                    in,
                    options.columns(),
                    stores.workspace().newFolder(),
                    batch -> batch.tweets().size(),
                    tweets -> {});
        } catch (AccessDeniedException e) {
            throw new BadInput(dump + " cannot be read. Check its permissions.", e);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        if (!uploaded.contains(new Copy(key, dump))) {
            stores.uploads().replace(key, present, out -> {
                try (InputStream in = progress.uploading(name, Files.size(dump), Files.newInputStream(dump))) {
                    in.transferTo(out);
                }
            });
        }
    }

    /**
     * A build takes its number and then lists the uploads, so any with a number above today's counter has our changes.
     * We ask for one, since a run that changed no object sets off none.
     */
    @Override
    public void build(String event) {
        BuildCoordinator coordinator = stores.coordinator();
        long before = coordinator.state(event).counter();
        Instant patience = coordinator.clock().instant().plus(coordinator.patience());
        stores.queues().build(event);
        progress.say("Waiting for the stack, which goes on even if you stop this command");
        Message said = null;
        for (EventState state = coordinator.state(event);
                state.counter() <= before || state.status(coordinator.clock().instant()) == Status.BUILDING;
                state = coordinator.state(event)) {
            Instant now = coordinator.clock().instant();
            if (state.counter() > before || state.running(now).isPresent()) {
                Message message = state.message(now);
                if (message != null && !message.equals(said)) {
                    progress.say(message.text());
                    said = message;
                }
            } else if (now.isAfter(patience)) {
                throw new BadInput("The stack has not begun the build. The logs of its Plan function have the cause.");
            }
            LockSupport.parkNanos(POLL.toNanos());
        }
    }

    @Override
    public boolean followsByItself() {
        return true;
    }

    @Override
    public boolean withoutCollector(String event, BooleanSupplier change) {
        var rows = new FollowedEvents(stores.coordinator());
        String name = FollowedEvents.newName();
        while (!name.equals(
                rows.claim(event, name, ScheduledRun.PERIOD.multipliedBy(2)).collector())) {
            LockSupport.parkNanos(POLL.toNanos());
        }
        try {
            return change.getAsBoolean();
        } finally {
            rows.release(event, name, ScheduledRun.PERIOD);
        }
    }

    @Override
    public void lock() {}

    @Override
    public void unlock() {}

    @Override
    public void close() {
        TemporaryWorkspace.discard(stores.workspace());
    }
}
