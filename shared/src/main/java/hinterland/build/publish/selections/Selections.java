package hinterland.build.publish.selections;

import static java.util.Comparator.comparing;

import hinterland.base.BadInput;
import hinterland.base.FormatVersion;
import hinterland.base.Json;
import hinterland.base.Problem;
import hinterland.base.store.Missing;
import hinterland.base.store.ObjectStore;
import hinterland.build.Build;
import hinterland.build.Stores;
import hinterland.build.Task;
import hinterland.events.EventName;
import hinterland.events.identity.Erasures;
import hinterland.timelines.Query;
import hinterland.timelines.ServedTweet;
import hinterland.timelines.StoredSelections;
import hinterland.timelines.TweetKey;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * An event's selections. Each is a file in the users' bucket, which every build reads to store the tweets that it still
 * has. Saving one does the same for the live build, and so needs no new one.
 */
public record Selections(Stores stores, String event) {
    private static final String EXTENSION = ".json";

    /** A tweet as the editor saw it. */
    public record ChosenTweet(String id, String text) {}

    /** Takes the place of any selection of that name. */
    public void save(String name, List<ChosenTweet> tweets) {
        save(name, tweets, any -> {});
    }

    /**
     * Returns the new version, which changes with the content.
     *
     * @param precondition is shown the version that will be replaced, if there is one, and may throw
     */
    public String save(String name, List<ChosenTweet> tweets, Consumer<Optional<String>> precondition) {
        stores.coordinator().buildItems(event);
        if (!EventName.validForNew(name) || !name.equals(name.strip())) {
            throw new BadInput(Problem.BAD_SELECTION_NAME.of());
        }
        if (tweets.isEmpty() || tweets.size() > Query.LARGEST) {
            throw new BadInput(Problem.BAD_SELECTION_SIZE.of(Query.LARGEST, tweets.size()));
        }
        String version = write(
                name,
                precondition,
                tweets.stream()
                        .map(tweet -> TweetKey.of(tweet.id(), tweet.text()))
                        .distinct()
                        .toList());
        storeInLiveBuild();
        return version;
    }

    public void delete(String name) {
        delete(name, any -> {});
    }

    /** The file is emptied first, since only a write is conditional in every store. */
    public void delete(String name, Consumer<Optional<String>> precondition) {
        write(
                name,
                precondition.andThen(version -> {
                    if (version.isEmpty()) {
                        throw new BadInput(Problem.NO_SUCH_SELECTION.of(event, name));
                    }
                }),
                List.of());
        stores.uploads().delete(key(name));
        storeInLiveBuild();
    }

    public void deleteAll() {
        stores.uploads().delete(files().stream().map(ObjectStore.Entry::key).toList());
    }

    /** Takes out of the files the tweets of these accounts, and any that have been purged. One that is only filtered out or hidden may return, and stays. */
    public void forget(Erasures accounts) {
        List<ObjectStore.Entry> files = files();
        if (files.isEmpty()) {
            return;
        }
        var erased = ErasedTweets.among(ids(), Build.live(stores, event), accounts);
        for (ObjectStore.Entry file : files) {
            List<TweetKey> saved = read(file);
            if (saved.stream().anyMatch(erased::has)) {
                byte[] rest =
                        content(saved.stream().filter(key -> !erased.has(key)).toList());
                try {
                    stores.uploads().replace(file.key(), Optional.of(file), out -> out.write(rest));
                } catch (Missing savedMeanwhile) {
                    forget(accounts);
                    return;
                }
            }
        }
        storeInLiveBuild();
    }

    /** Those of every saved tweet. */
    List<String> ids() {
        return files().stream()
                .flatMap(file -> read(file).stream())
                .map(TweetKey::id)
                .toList();
    }

    /** A build that goes live meanwhile looks at the files again after its swap, so one of us has the last word. */
    private void storeInLiveBuild() {
        Build build = Build.live(stores, event);
        try {
            storeIn(build);
        } catch (Missing sweptAway) {
            if (stores.coordinator().state(event).isLive(build.number())) {
                throw sweptAway;
            }
        }
        if (stores.coordinator().state(event).isSpent(build.number())) {
            build.items().clear();
        }
    }

    /** Brings a build's items up to date with the files, even if those change meanwhile. */
    public void storeIn(Build build) {
        var stored = new StoredSelections(build.items());
        while (true) {
            List<StoredSelections.Listed> before = stored.index().selections();
            List<ObjectStore.Entry> files = files();
            List<StoredSelections.Listed> kept = before.stream()
                    .filter(listed -> files.stream().anyMatch(file -> made(file, listed)))
                    .toList();
            if (kept.size() == before.size() && kept.size() == files.size()) {
                return;
            }
            Map<StoredSelections.Listed, List<ServedTweet>> changed = lookUp(
                    build,
                    files.stream()
                            .filter(file -> kept.stream().noneMatch(listed -> made(file, listed)))
                            .toList());
            stored.put(
                    new StoredSelections.Index(Stream.concat(kept.stream(), changed.keySet().stream())
                            .sorted(comparing(StoredSelections.Listed::name))
                            .toList()),
                    changed);
        }
    }

    private Map<StoredSelections.Listed, List<ServedTweet>> lookUp(Build build, List<ObjectStore.Entry> files) {
        Map<StoredSelections.Listed, List<ServedTweet>> selections = new HashMap<>();
        if (files.isEmpty()) {
            return selections;
        }
        try (var task = new Task(build, 0)) {
            BuildTweets search = task.answer(BuildTweets::new);
            for (ObjectStore.Entry file : files) {
                List<TweetKey> saved = read(file);
                List<ServedTweet> tweets = search.withKeys(saved).values().stream()
                        .map(BuildTweets.Found::tweet)
                        .distinct()
                        .toList();
                selections.put(
                        new StoredSelections.Listed(
                                name(file), file.etag(), tweets.size(), saved.size() - tweets.size()),
                        tweets);
            }
        }
        return selections;
    }

    private boolean made(ObjectStore.Entry file, StoredSelections.Listed listed) {
        return listed.name().equals(name(file)) && listed.version().equals(file.etag());
    }

    private List<ObjectStore.Entry> files() {
        return stores.uploads().list(folder()).stream()
                .filter(file -> file.key().endsWith(EXTENSION))
                .toList();
    }

    /** A file that has changed since it was listed counts as empty until the next listing. */
    private List<TweetKey> read(ObjectStore.Entry file) {
        try {
            return SelectionFile.read(stores.uploads().read(file)).tweets();
        } catch (Missing changed) {
            return List.of();
        }
    }

    private String write(String name, Consumer<Optional<String>> precondition, List<TweetKey> tweets) {
        return stores.uploads().update(key(name), present -> {
            precondition.accept(present.map(ObjectStore.Entry::etag));
            return content(tweets);
        });
    }

    private static byte[] content(List<TweetKey> tweets) {
        return Json.bytes(new SelectionFile(FormatVersion.VERSION, tweets));
    }

    private String folder() {
        return "selections/" + event + "/";
    }

    private String key(String name) {
        return folder() + name + EXTENSION;
    }

    private String name(ObjectStore.Entry file) {
        return file.key().substring(folder().length(), file.key().length() - EXTENSION.length());
    }
}
