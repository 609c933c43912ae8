package hinterland.build.publish.selections;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hinterland.base.BadInput;
import hinterland.build.pipeline.Post;
import hinterland.build.pipeline.World;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class SelectionsTest {
    @Test
    void aChangeIsCheckedAgainstTheSaveThatOvertookIt() {
        World world = World.of("", Post.dump(Post.crowd(0, 3)));
        var selections = new Selections(world.stores, World.EVENT);
        List<Selections.ChosenTweet> ours = List.of(new Selections.ChosenTweet("1", ""));
        List<Selections.ChosenTweet> theirs = List.of(new Selections.ChosenTweet("2", ""));
        String read = selections.save("front", ours, any -> {});
        Consumer<Optional<String>> overtaken = version -> {
            if (!version.equals(Optional.of(read))) {
                throw new BadInput("changed");
            }
            selections.save("front", theirs);
        };

        assertThatThrownBy(() -> selections.save("front", ours, overtaken)).hasMessage("changed");
        assertThat(world.picks("selection=front", "id")).containsExactly("2");
        selections.save("front", ours);
        assertThatThrownBy(() -> selections.delete("front", overtaken)).hasMessage("changed");
        assertThat(world.picks("selection=front", "id")).containsExactly("2");
    }
}
