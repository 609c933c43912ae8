package hinterland.events.identity;

import static org.assertj.core.api.Assertions.assertThat;

import hinterland.build.pipeline.World;
import org.junit.jupiter.api.Test;

class BlueskyCopiesTest {
    private static final String VIEW = """
            {"uri": "at://did:plc:ana7/app.bsky.feed.post/%s", "record": {"text": "Han cerrado el puente viejo", "createdAt": "%sT12:00:00Z"},
             "author": {"did": "did:plc:ana7", "handle": "ana.bsky.social", %s}}
            """;
    private static final String FIRST =
            VIEW.formatted("3kfirstpost22", "2026-05-01", "\"description\": \"Vivo en Temuco\"");

    @Test
    void aRowThatHasOnlyAHandleJoinsItsCopyThatHasTheDid() {
        World world = World.of("", FIRST, """
                url,text,created_at
                https://bsky.app/profile/ana.bsky.social/post/3kfirstpost22,Han cerrado el puente viejo,2026-05-01T12:00:00Z
                https://bsky.app/profile/ana.bsky.social/post/3kotherpost22,Ya lo han abierto otra vez,2026-05-01T12:01:00Z
                """);

        assertThat(world.picks("method=popular", "url"))
                .containsExactlyInAnyOrder(
                        "https://bsky.app/profile/did:plc:ana7/post/3kfirstpost22",
                        "https://bsky.app/profile/ana.bsky.social/post/3kotherpost22");
    }

    @Test
    void onlyAFullProfileShowsThatABioHasBeenEmptied() {
        World world = World.of("", FIRST, VIEW.formatted("3klaterpost22", "2026-05-02", "\"displayName\": \"Ana\""));
        assertThat(world.report().at("/bios/users").asInt()).isOne();

        world.upload("later.jsonl", VIEW.formatted("3klatestpost2", "2026-05-03", "\"followersCount\": 9"))
                .drain();
        assertThat(world.report().at("/bios/users").asInt()).isZero();
    }
}
