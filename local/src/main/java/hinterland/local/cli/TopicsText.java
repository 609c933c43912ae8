package hinterland.local.cli;

import hinterland.serving.topics.Topics;
import java.io.PrintWriter;
import java.util.List;

/** Topics for a terminal: a sentence for each suggestion, and also a table for each topic that was asked for. */
record TopicsText(Topics answer, PrintWriter out) {
    void print() {
        if (answer.topics().isEmpty()) {
            say(answer.whyNone());
        }
        for (Topics.Topic topic : answer.topics()) {
            say(topic.sentence().text());
            if (!answer.suggested() && topic.authors() > 0) {
                regions(topic);
                say(answer.footnote(topic));
            }
        }
        if (!answer.common().isEmpty()) {
            out.println("Most mentioned in all:");
            answer.common().forEach(query -> TextTable.say(out, query));
            out.println();
        }
        if (answer.suggested() && !answer.usualGroups().isEmpty()) {
            say("To compare " + String.join(", ", answer.usualGroups().keySet()) + ", add --group usual.");
        }
        TextTable.say(out, answer.cautions());
    }

    private void regions(Topics.Topic topic) {
        var table = new TextTable("region", ">share", ">95% interval", ">count", "");
        for (Topics.TopicRegion region : topic.ranked()) {
            List<String> figures = region.figures();
            table.row(
                    region.name(),
                    figures.get(0),
                    figures.get(1),
                    figures.get(2),
                    region.standsOut() ? "stands out" : "");
        }
        if (!table.isEmpty()) {
            table.print(out);
            out.println();
        }
    }

    private void say(String paragraph) {
        if (!paragraph.isEmpty()) {
            TextTable.say(out, paragraph);
            out.println();
        }
    }
}
