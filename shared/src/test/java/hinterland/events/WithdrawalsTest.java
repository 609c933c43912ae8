package hinterland.events;

import static org.assertj.core.api.Assertions.assertThat;

import hinterland.base.Hash;
import hinterland.build.pipeline.World;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class WithdrawalsTest {
    private static final List<String> SUBJECTS = List.of(
            "puente cerrado crecida caudal desvío camiones ribera",
            "familias albergue gimnasio colchones frazadas voluntarios cena",
            "apagón cables postes cuadrillas generador transformador velas");

    @Test
    void aHeadlineGoesWithItsPostBeforeTheNextBuild() {
        var random = new Random(1);
        var dump = new StringBuilder("uri,created_at,text\n");
        for (int n = 0; n < 240; n++) {
            List<String> words = new ArrayList<>(List.of(SUBJECTS.get(n % 3).split(" ")));
            Collections.shuffle(words, random);
            dump.append("at://did:plc:p%d/app.bsky.feed.post/3kpost,2026-05-01T1%d:00:00Z,n%1$d la riada y el %s\n"
                    .formatted(n, n % 3, String.join(" ", words.subList(0, 5))));
        }
        World world = World.of("", dump.toString());
        String lead = world.report().at("/stories/0/lead").asText();
        assertThat(lead).startsWith("at://");

        Withdrawals.add(world.stores.coordinator(), World.EVENT, List.of(Hash.of(lead)));

        assertThat(world.report().at("/stories/0/headline").isNull()).isTrue();
        assertThat(world.report().at("/stories/1/headline").isTextual()).isTrue();
    }
}
