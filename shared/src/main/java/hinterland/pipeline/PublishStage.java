package hinterland.pipeline;

import hinterland.base.Deflated;
import hinterland.base.Json;
import hinterland.builds.Build;
import hinterland.builds.Task;
import hinterland.events.BuildItems;
import hinterland.events.EventState;
import hinterland.findings.Findings;
import hinterland.places.Gazetteer;
import hinterland.places.Outlines;
import hinterland.ranking.PoolSummary;
import hinterland.ranking.RenderStage;
import hinterland.report.Report;
import hinterland.search.Selections;
import hinterland.timelines.ServingManifest;
import hinterland.timelines.TweetPage;
import java.util.HashMap;
import java.util.Map;

/** Writes the rest of a build's items, and then swaps the event's pointer to them. */
final class PublishStage {
    private PublishStage() {}

    static void run(Task task) {
        Build build = task.build();
        Findings findings = Findings.of(build);
        PoolSummary pools = PoolSummary.of(build);
        Map<String, byte[]> items = new HashMap<>(TweetPage.items(RenderStage.collect(build, pools.storedTweets())));
        items.put(ServingManifest.ITEM_NAME, Json.bytes(pools.manifest()));
        items.put(BuildItems.REPORT, Deflated.of(Json.bytes(new Report(task, findings, pools).toJson())));
        Gazetteer gazetteer = build.setup().gazetteer();
        items.put(BuildItems.OUTLINES, Deflated.of(Outlines.geoJson(gazetteer)));
        build.items().put(items);
        var selections = new Selections(build.stores(), build.event());
        selections.storeIn(build);
        build.stores()
                .coordinator()
                .publish(
                        build.event(),
                        new EventState.Live(
                                build.number(),
                                task.plan().inputs(),
                                gazetteer.country(),
                                findings.input().tweets()),
                        task.plan().unread());
        // One that was saved just now may have gone only into the build before.
        selections.storeIn(build);
    }
}
