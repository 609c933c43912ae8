package hinterland.local.demo;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.IOUtils;

/** The lines that the demo's people say, by section, from {@code script.txt}. */
final class DemoScript {
    /**
     * A region as the demo knows it.
     *
     * @param accounts its share of them, which favours the capital as real conversations do
     */
    record Home(String code, int accounts, String hashtag, List<String> towns) {}

    /**
     * A story that many tell, each in their own way.
     *
     * @param minute when it breaks
     * @param regions the codes of those that tell it most
     * @param line with its choices as in "[rain|snow]"
     */
    record StoryLine(int minute, List<String> regions, String line) {}

    private final Map<String, List<String>> sections = new LinkedHashMap<>();

    DemoScript() throws IOException {
        List<String> lines = new ArrayList<>();
        String script = IOUtils.toString(DemoScript.class.getResource("script.txt"), UTF_8);
        for (String line : script.lines().toList()) {
            if (line.startsWith("== ")) {
                lines = new ArrayList<>();
                sections.put(line.substring(3), lines);
            } else if (!line.isBlank()) {
                lines.add(line);
            }
        }
    }

    List<String> lines(String section) {
        return requireNonNull(sections.get(section), section);
    }

    /** A section that is one line of words between commas. */
    List<String> words(String section) {
        return List.of(String.join(" ", lines(section)).split(", *"));
    }

    List<StoryLine> storyLines() {
        return lines("threads").stream()
                .map(line -> line.split(" \\| "))
                .map(cells -> new StoryLine(Integer.parseInt(cells[0]), List.of(cells[1].split(" ")), cells[2]))
                .toList();
    }

    List<Home> homes() {
        return lines("regions").stream()
                .map(line -> line.split(" \\| "))
                .map(cells -> new Home(cells[0], Integer.parseInt(cells[1]), cells[2], List.of(cells[3].split(", "))))
                .toList();
    }
}
