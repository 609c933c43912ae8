package hinterland.census;

import static org.assertj.core.api.Assertions.assertThat;

import hinterland.pipeline.Post;
import hinterland.pipeline.World;
import org.junit.jupiter.api.Test;

class NoticesTest {
    @Test
    void aDeletionIsForGood() {
        Post gone = new Post(1, 1).text("secreto que fue borrado");
        World world = World.of(
                "",
                Post.dump(
                        gone,
                        new Post(2, 2).retweeting(gone),
                        new Post(3, 3).text("lo cito").quoting(gone)),
                Post.deletion(1));

        assertThat(world.stored()).doesNotContain("secreto").contains("lo cito");
        world.delete("dump1.jsonl")
                .upload("again.jsonl", Post.dump(gone))
                .upload("copy.csv", "screen_name,text\nu1,secreto que fue borrado\n")
                .drain();
        assertThat(world.texts()).containsExactly("lo cito");
        assertThat(world.stored()).doesNotContain("secreto");
    }

    @Test
    void aDeletedAccountIsPurgedAndAProtectedOneIsHiddenUntilItReturns() {
        World world = World.of(
                "",
                Post.dump(
                        new Post(1, 1).text("cuenta cerrada"),
                        new Post(2, 2).text("cuenta protegida"),
                        new Post(3, 3).text("cuenta abierta")),
                notice("user_delete", 1, 5) + notice("user_protect", 2, 5) + notice("user_unprotect", 2, 3));

        assertThat(world.texts()).containsExactly("cuenta abierta");
        assertThat(world.stored()).doesNotContain("cuenta cerrada");
        assertThat(world.upload("later.jsonl", notice("user_unprotect", 2, 9))
                        .drain()
                        .texts())
                .containsExactlyInAnyOrder("cuenta abierta", "cuenta protegida");
    }

    private static String notice(String kind, int user, int second) {
        return "{\"data\":{\"%s\":{\"user\":{\"id\":\"%d\"},\"event_at\":\"2022-01-01T00:00:0%d.000Z\"}}}\n"
                .formatted(kind, user, second);
    }

    @Test
    void geotagsAreScrubbedUpToTheTweetNamed() {
        World world = World.of(
                "",
                Post.dump(new Post(9, 1).tagged("Temuco"), new Post(11, 1).tagged("Arica")),
                "{\"scrub_geo\":{\"user_id_str\":\"1\",\"up_to_status_id_str\":\"10\"}}\n");

        assertThat(world.picks("", "region")).containsExactly("CL-AP", "CL-AP");
        assertThat(world.stored()).doesNotContain("Temuco, Chile");
    }
}
