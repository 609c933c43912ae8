package hinterland.local.server;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.annotation.JsonInclude;
import hinterland.base.BadInput;
import hinterland.base.Json;
import hinterland.base.Message;
import hinterland.base.Problem;
import hinterland.base.Times;
import hinterland.base.store.Workspace;
import hinterland.build.publish.selections.Selections;
import hinterland.events.FollowedEvents;
import hinterland.events.NotServed;
import hinterland.events.settings.SettingChange;
import hinterland.events.uploads.Corrections;
import hinterland.events.uploads.NamedFile;
import hinterland.local.site.EventUpdate;
import hinterland.local.site.Follower;
import hinterland.local.site.Progress;
import hinterland.local.site.RegionCorrections;
import hinterland.local.site.Removal;
import hinterland.local.site.Site;
import hinterland.local.site.TemporaryDumps;
import hinterland.serving.api.Api;
import hinterland.serving.api.Request;
import hinterland.serving.api.Response;
import hinterland.serving.search.Search;
import hinterland.timelines.BadParameter;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The routes that change events, which only the local server has. Each does what a command does, one at a time, and
 * answers when its build has ended.
 */
final class EditRoutes {
    private record PlaceRequest(String location, String region) {}

    private record AccountRequest(
            @Nullable String id, @Nullable String handle, String region) {}

    private record SelectionRequest(List<Selections.ChosenTweet> tweets) {}

    /**
     * What an edit answers.
     *
     * @param refusals why each refused file was refused. The others are in.
     * @param version of the selection that was saved
     */
    @JsonInclude(JsonInclude.Include.NON_NULL)
    private record EditResponse(
            List<Message> refusals, @Nullable String version) {}

    @FunctionalInterface
    private interface AnsweredEdit {
        EditResponse run() throws IOException;
    }

    @FunctionalInterface
    private interface Edit {
        void run() throws IOException;
    }

    private final Site site;
    private final Search search;
    private final Followers followers;
    private final Progress progress;
    private final ReentrantLock editing = new ReentrantLock();

    EditRoutes(Site site, Search search, Followers followers, Progress progress) {
        this.followers = followers;
        this.site = site;
        this.search = search;
        this.progress = progress;
    }

    /** Nothing, if no edit has that method and path. */
    Optional<Response> answer(Request request, RequestBody body) throws IOException {
        try {
            return route(request, body).map(Response::json);
        } catch (Precondition.Failed e) {
            return Optional.of(Response.problem(412, "Precondition Failed", e.coded(), null));
        } catch (BadParameter | NotServed e) {
            return Optional.of(Api.refusal(e));
        } catch (BadInput e) {
            // Whoever uses the page has typed no options.
            return Optional.of(Response.problem(
                    422, "Unprocessable Content", e.coded().edited(text -> text.replaceFirst("^--set ", "")), null));
        }
    }

    private Optional<?> route(Request request, RequestBody body) throws IOException {
        List<String> path = request.segments();
        if (path.size() < 2 || !path.get(0).equals("events")) {
            return Optional.empty();
        }
        String event = path.get(1);
        String part = path.size() == 2 ? "EVENT" : path.get(2);
        String name = path.stream().skip(3).collect(joining("/"));
        var selections = new Selections(site.stores(), event);
        Consumer<Optional<String>> precondition = version -> Precondition.require(request, name, version);
        var corrections = new RegionCorrections(site, event, progress);
        return switch (request.method() + " " + part + (name.isEmpty() ? "" : "/NAME")) {
            case "DELETE EVENT" ->
                path.size() == 2 ? change(() -> new Removal(site, event).ofEvent()) : Optional.empty();
            case "PATCH settings" -> {
                List<SettingChange> changes = SettingChange.listed(body.object());
                yield change(() -> set(event, changes));
            }
            case "PUT following" -> {
                List<SettingChange> changes = SettingChange.listed(body.object());
                requireName(event);
                yield change(() -> {
                    Follower.turnOn(site, event, changes, List.of(), progress);
                    followers.resume(event);
                });
            }
            case "DELETE following" -> change(() -> stopFollowing(event));
            case "POST uploads" -> Optional.of(upload(event, request, body));
            case "DELETE uploads/NAME" -> change(() -> new Removal(site, event).ofUpload(name));
            case "PUT selections/NAME" -> {
                SelectionRequest chosen = body.json(SelectionRequest.class);
                yield Optional.of(
                        edit(() -> new EditResponse(List.of(), selections.save(name, chosen.tweets(), precondition))));
            }
            case "DELETE selections/NAME" -> change(() -> selections.delete(name, precondition));
            case "GET corrections", "HEAD corrections" -> Optional.of(corrections.list());
            case "POST corrections" -> {
                Corrections several = Corrections.parse(new NamedFile("The request", Json.bytes(body.object())));
                yield change(() -> corrections.make(several.corrections()));
            }
            case "DELETE corrections/NAME" -> change(() -> corrections.undo(name));
            case "POST places" -> {
                PlaceRequest place = body.json(PlaceRequest.class);
                yield change(() ->
                        corrections.make(List.of(new Corrections.Correction(place.location(), null, place.region()))));
            }
            case "POST accounts" -> {
                AccountRequest account = body.json(AccountRequest.class, "id", "handle");
                yield change(() -> corrections.make(
                        List.of(Corrections.Correction.ofAccount(account.id(), account.handle(), account.region()))));
            }
            default -> Optional.empty();
        };
    }

    /** With no changes, it builds the event again if its last build did not finish. */
    private void set(String event, List<SettingChange> changes) throws IOException {
        site.stores().coordinator().existing(event);
        try (var update = new EventUpdate(site, event)) {
            changes.forEach(update::set);
            update.run(progress);
        }
        site.requireBuilt(event);
    }

    /** What was posted up to now is still collected. */
    private void stopFollowing(String event) throws IOException {
        var rows = new FollowedEvents(site.stores().coordinator());
        site.stores().coordinator().existing(event);
        if (rows.of(event).until() > rows.now()) {
            set(event, List.of(new SettingChange("until", Times.iso(rows.now()))));
        }
        followers.resume(event);
    }

    private void requireName(String event) {
        if (!site.stores().coordinator().admits(event)) {
            throw new BadParameter("event", Problem.BAD_EVENT_NAME.of());
        }
    }

    private EditResponse upload(String event, Request request, RequestBody body) throws IOException {
        requireName(event);
        Path folder = site.stores().workspace().newFolder();
        Path files = folder.resolve(TemporaryDumps.PREFIX);
        // Users know their files by name, and not by where we put them.
        UnaryOperator<String> byName =
                message -> message.replace(files + File.separator, "").replace(files.toString(), "The upload");
        try (var update = new EventUpdate(site, event)) {
            request.parameters().getOrDefault("country", List.of()).forEach(update::in);
            request.parameters().getOrDefault("set", List.of()).stream()
                    .map(SettingChange::parse)
                    .forEach(update::set);
            body.saveFiles(folder, Files.createDirectory(files));
            update.add(files);
            return edit(() -> {
                List<Message> refusals = update.run(progress);
                site.requireBuilt(event);
                return new EditResponse(
                        Stream.concat(update.skipped().stream(), refusals.stream())
                                .map(refusal -> refusal.edited(byName))
                                .toList(),
                        null);
            });
        } catch (BadInput e) {
            throw new BadInput(e.coded().edited(byName), e);
        } finally {
            Workspace.discard(folder);
        }
    }

    private Optional<EditResponse> change(Edit change) throws IOException {
        return Optional.of(edit(() -> {
            change.run();
            return new EditResponse(List.of(), null);
        }));
    }

    private EditResponse edit(AnsweredEdit edit) throws IOException {
        editing.lock();
        try {
            search.close(); // a build needs its memory
            site.lock();
            return edit.run();
        } finally {
            site.unlock();
            editing.unlock();
        }
    }

    /** Marks the builds of runs that were stopped. While we are editing, none of another process can be running. */
    void noticeInterruptions() {
        if (editing.tryLock()) {
            try {
                site.noticeInterruptions();
            } finally {
                editing.unlock();
            }
        }
    }
}
