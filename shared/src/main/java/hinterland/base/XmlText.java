package hinterland.base;

import java.util.regex.Pattern;

/** Text for an XML document. The JDK's writer escapes markup, but passes on characters that no parser accepts. */
public final class XmlText {
    /** What XML 1.0 cannot hold even escaped, and the controls that it can hold but a terminal would obey. */
    private static final Pattern UNWRITABLE =
            Pattern.compile("[^\\t\\n\\r\\x20-\\x7E\\xA0-\\x{D7FF}\\x{E000}-\\x{FFFD}\\x{10000}-\\x{10FFFF}]");

    private XmlText() {}

    public static String writable(String text) {
        return UNWRITABLE.matcher(text).replaceAll("\uFFFD");
    }
}
