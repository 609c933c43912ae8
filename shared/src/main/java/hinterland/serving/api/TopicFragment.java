package hinterland.serving.api;

import static java.util.Objects.requireNonNull;

import hinterland.serving.topics.Topics;
import hinterland.serving.topics.Topics.Topic;
import hinterland.serving.topics.Topics.TopicRegion;
import java.util.List;
import javax.xml.stream.XMLStreamException;

/** Topics as HTML for an article: each one's sentence over a table of bars. It has no script and loads nothing. */
final class TopicFragment {
    private static final String CELL =
            "padding:.25em .5em .25em 0;border:0;border-bottom:" + Markup.RULE + ";text-align:";
    private static final String SMALL_PRINT = "margin:.5em 0 0;font-size:.8em;opacity:.75";

    private final Markup html;
    private final Topics answer;

    private TopicFragment(Markup html, Topics answer) {
        this.html = html;
        this.answer = answer;
    }

    static String of(Topics answer) {
        return Markup.of(html -> new TopicFragment(html, answer).write());
    }

    private void write() throws XMLStreamException {
        html.open("div", "max-width:40em;margin:1em 0");
        html.attribute("class", "hinterland-topics");
        if (answer.topics().isEmpty()) {
            html.element("p", "margin:0", answer.whyNone());
        }
        for (Topic topic : answer.topics()) {
            html.text("\n");
            html.open("figure", "margin:0 0 1.5em");
            html.element(
                    "figcaption",
                    "margin-bottom:.5em;font-weight:700",
                    topic.sentence().text());
            if (!topic.ranked().isEmpty()) {
                table(topic.ranked());
            }
            html.element("p", SMALL_PRINT, answer.footnote(topic) + " " + answer.cautions());
            html.close();
        }
    }

    private void table(List<TopicRegion> regions) throws XMLStreamException {
        double longest = regions.stream()
                .mapToDouble(region -> region.interval().get(1))
                .max()
                .orElseThrow();
        html.open("table", "width:100%;border-collapse:collapse;font-size:.85em");
        html.open("tr");
        html.element("th", CELL + "left", "Region");
        html.element("td", CELL + "left;width:30%", "");
        for (String heading : List.of("Share", "95% interval", "Count")) {
            html.element("th", CELL + "right", heading);
        }
        html.close();
        for (TopicRegion region : regions) {
            double share = requireNonNull(region.share());
            html.open("tr");
            html.open("th", CELL + "left;font-weight:" + (region.standsOut() ? 700 : 400));
            html.attribute("scope", "row");
            html.closeWith(region.name() + (region.standsOut() ? " (stands out)" : ""));
            html.open("td", CELL + "left");
            html.element(
                    "div",
                    "height:.7em;width:" + Math.round(100 * share / longest) + "%;background:"
                            + (region.standsOut() ? "#d9622f" : "#38869a"),
                    "");
            html.close();
            for (String figure : region.figures()) {
                html.element("td", CELL + "right", figure);
            }
            html.close();
        }
        html.close();
    }
}
