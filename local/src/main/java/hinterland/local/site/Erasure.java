package hinterland.local.site;

import hinterland.base.BadInput;
import hinterland.base.Message;
import hinterland.base.store.Missing;
import hinterland.base.store.ObjectStore;
import hinterland.build.Build;
import hinterland.build.Stores;
import hinterland.build.geolocate.AccountSearch;
import hinterland.build.geolocate.Findings;
import hinterland.build.publish.selections.Selections;
import hinterland.events.Following;
import hinterland.events.identity.Erasures;
import hinterland.events.uploads.EventFile;
import hinterland.events.uploads.Uploads;
import hinterland.following.Pieces;
import java.util.List;
import java.util.function.UnaryOperator;

/** Erases one account from an event. Doing it again finishes what a killed run began. */
public final class Erasure {
    private Erasure() {}

    /** Returns how many tweets went, counting the retweets of the account's own. */
    public static long run(Site site, String event, String name) {
        site.lock();
        Stores stores = site.stores();
        var search = new AccountSearch(Build.live(stores, event));
        AccountSearch.FoundAccount account = search.find(name)
                .orElseThrow(() -> new BadInput(
                        "The event \"" + event + "\" holds no account called " + name + ". Check the handle or id."));
        long before = deleted(stores, event);
        // Selections go first, since any build finishes the rest of an erasure that is killed.
        var selections = new Selections(stores, event);
        selections.forget(account.marks());

        ObjectStore bucket = stores.uploads();
        var removal = new AccountRemoval(account::isNamedBy, locations -> search.givenOnlyBy(account, locations));
        removal.fromStored(bucket, event);
        bucket.update(
                Uploads.list(bucket, event).key(EventFile.ERASED),
                any -> StoredErasures.of(stores, Uploads.list(bucket, event))
                        .plus(account.marks())
                        .toBytes());
        removal.fromStored(bucket, event); // a colleague may have stored either before the list had the account
        UnaryOperator<Message> unfinished = cause ->
                Message.uncoded(name + " is not erased yet, because the event could not be rebuilt.\n" + cause);
        site.finishRemoving(event, unfinished);
        if (stores.coordinator().state(event).live() == null) {
            return 0;
        }
        selections.forget(account.marks()); // an editor may have saved one meanwhile
        long went = Math.max(0, deleted(stores, event) - before);
        // The pieces go last, since the build above counts what is in them.
        if (purgePieces(site, event)) {
            site.finishRemoving(event, unfinished);
        }
        return went;
    }

    /** Takes the erased accounts out of what a collector stored, and returns whether it held any. */
    static boolean purgePieces(Site site, String event) {
        ObjectStore bucket = site.stores().uploads();
        return !bucket.list(Uploads.key(event, Following.FOLDER)).isEmpty()
                && site.withoutCollector(
                        event,
                        () -> new Pieces(bucket, event)
                                .purge(Uploads.list(bucket, event).erasures(bucket, EventFile.ERASED)));
    }

    /** Format 2 did not list the tweets that were erased under a handle. A damaged file is left for the build to name. */
    public static void markErasedTweets(Stores stores, String event) {
        try {
            Uploads uploads = Uploads.list(stores.uploads(), event);
            Erasures erased = StoredErasures.of(stores, uploads);
            List<Long> handles = erased.marks().stream()
                    .filter(mark -> mark.match() == Erasures.Match.HANDLE)
                    .map(Erasures.Mark::key)
                    .toList();
            if (!handles.isEmpty()) {
                stores.uploads()
                        .write(
                                uploads.key(EventFile.ERASED),
                                erased.plus(new AccountSearch(Build.live(stores, event)).tweetsUnder(handles))
                                        .toBytes());
            }
        } catch (BadInput | Missing damaged) {
            return;
        }
    }

    private static long deleted(Stores stores, String event) {
        return Findings.of(Build.live(stores, event)).input().deleted();
    }
}
