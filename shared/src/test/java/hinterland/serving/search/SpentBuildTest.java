package hinterland.serving.search;

import static org.assertj.core.api.Assertions.assertThat;

import hinterland.base.store.Workspace;
import hinterland.build.Stores;
import hinterland.build.pipeline.Post;
import hinterland.build.pipeline.World;
import java.io.IOException;
import java.nio.file.Path;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SpentBuildTest {
    @Test
    void theCopyOfARemovedEventGoesThoughNobodyAsksForItAgain(@TempDir Path folder) throws IOException {
        World world = World.of("", Post.dump(Post.crowd(0, 3)));
        Stores own = world.stores;
        try (var search =
                new Search(new Stores(own.uploads(), own.work(), own.coordinator(), world, Workspace.in(folder)))) {
            search.limit(own.coordinator().buildItems(World.EVENT));
            search.closeIfSpent();
            assertThat(PathUtils.countDirectory(folder).getByteCounter().get()).isPositive();

            world.delete("dump0.jsonl").drain();
            search.closeIfSpent();
            assertThat(PathUtils.countDirectory(folder).getByteCounter().get()).isZero();
        }
    }
}
