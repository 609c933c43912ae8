package hinterland.exports;

import com.fasterxml.jackson.databind.JsonNode;
import hinterland.api.Catalog;
import hinterland.base.XmlText;
import hinterland.pipeline.Build;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** The interaction matrix as a graph of regions. */
public record Flows(JsonNode regions, List<Edge> edges) {
    private static final String GEXF = "http://gexf.net/1.3";
    private static final List<String> ATTRIBUTES = List.of("population", "users", "tweets");

    /** A cell of the matrix that is not zero. */
    public record Edge(String from, String to, long interactions) {}

    public static Flows of(Build build) {
        JsonNode report = new Catalog(build.stores().coordinator()).report(build.event());
        JsonNode regions = report.path("regions");
        List<Edge> edges = new ArrayList<>();
        for (int i = 0; i < regions.size(); i++) {
            for (int j = 0; j < regions.size(); j++) {
                long count = report.at("/centralization/matrix/" + i + "/" + j).asLong();
                if (count > 0) {
                    edges.add(new Edge(
                            regions.get(i).path("code").asText(),
                            regions.get(j).path("code").asText(),
                            count));
                }
            }
        }
        return new Flows(regions, edges);
    }

    /** For Gephi. */
    public void writeGexf(Writer out) throws XMLStreamException {
        XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(out);
        xml.writeStartDocument("UTF-8", "1.0");
        open(xml, "gexf", "version", "1.3");
        xml.writeDefaultNamespace(GEXF);
        open(xml, "graph", "defaultedgetype", "directed");
        open(xml, "attributes", "class", "node");
        for (String name : ATTRIBUTES) {
            open(xml, "attribute", "id", name, "title", name, "type", "long").writeEndElement();
        }
        xml.writeEndElement();
        open(xml, "nodes");
        for (JsonNode region : regions) {
            open(
                    xml,
                    "node",
                    "id",
                    region.path("code").asText(),
                    "label",
                    region.path("name").asText());
            open(xml, "attvalues");
            for (String name : ATTRIBUTES) {
                open(xml, "attvalue", "for", name, "value", region.path(name).asText())
                        .writeEndElement();
            }
            xml.writeEndElement();
            xml.writeEndElement();
        }
        xml.writeEndElement();
        open(xml, "edges");
        for (int id = 0; id < edges.size(); id++) {
            Edge edge = edges.get(id);
            open(
                            xml,
                            "edge",
                            "id",
                            "" + id,
                            "source",
                            edge.from(),
                            "target",
                            edge.to(),
                            "weight",
                            "" + edge.interactions())
                    .writeEndElement();
        }
        xml.writeEndDocument();
        xml.writeCharacters("\n");
        xml.flush();
    }

    /** Opens an element on a new line, with attributes given as names and values in turn. */
    private static XMLStreamWriter open(XMLStreamWriter xml, String element, String... attributes)
            throws XMLStreamException {
        xml.writeCharacters("\n");
        xml.writeStartElement(element);
        for (int i = 0; i < attributes.length; i += 2) {
            xml.writeAttribute(attributes[i], XmlText.writable(attributes[i + 1]));
        }
        return xml;
    }
}
