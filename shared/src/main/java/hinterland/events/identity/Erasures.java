package hinterland.events.identity;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toCollection;

import hinterland.base.Json;
import java.util.Collection;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The accounts that have been erased from an event, as the lines of {@code erased.txt}. Each is a hash, so that they
 * stay out of every later upload without being named.
 */
public record Erasures(SortedSet<String> lines) {
    public static final Erasures NONE = new Erasures(Collections.emptySortedSet());

    /** What a line's hash is compared with. */
    public enum Match {
        /** An account's key: the records that have its id, and those with none that a build gives to it. */
        ACCOUNT,
        /** The handle of every record that has no id. */
        HANDLE,
        /** A tweet that was erased under a handle. A record that gives its author's id shows whose the handle was. */
        TWEET,
        /** A post that a collector saw deleted. Its author stays. */
        POST,
        /** The id and the handle of every record. Version 1.1.0 wrote these, with no word before the hash. */
        ANY
    }

    /** One line. */
    public record Mark(Match match, long key) {}

    private static final Pattern LINE = Pattern.compile("(?:(account|handle|tweet|post) )?(\\p{XDigit}{16})");

    public static Erasures parse(byte[] file) {
        SortedSet<String> lines = new String(file, UTF_8)
                .replace("\uFEFF", "")
                .lines()
                .map(String::strip)
                .filter(line -> !line.isEmpty())
                .collect(toCollection(TreeSet::new));
        return new Erasures(lines);
    }

    public byte[] toBytes() {
        return lines.stream().map(line -> line + "\n").collect(joining()).getBytes(UTF_8);
    }

    public static Erasures of(Collection<Mark> marks) {
        return new Erasures(marks.stream()
                .map(mark -> (mark.match() == Match.ANY ? "" : Json.name(mark.match()) + " ")
                        + HexFormat.of().toHexDigits(mark.key()))
                .collect(toCollection(TreeSet::new)));
    }

    public Erasures plus(Erasures others) {
        return new Erasures(Stream.concat(lines.stream(), others.lines.stream()).collect(toCollection(TreeSet::new)));
    }

    public List<Mark> marks() {
        return lines.stream()
                .map(LINE::matcher)
                .filter(Matcher::matches)
                .map(line -> new Mark(
                        line.group(1) == null
                                ? Match.ANY
                                : Match.valueOf(line.group(1).toUpperCase(Locale.ROOT)),
                        HexFormat.fromHexDigitsToLong(line.group(2))))
                .toList();
    }

    /**
     * Whether a name is on the list, as far as can be told without the event's tweets. A handle that was erased with no
     * known id counts beside any id, which may well be its own.
     */
    public boolean lists(AccountKey name) {
        return has("account ", name.account())
                || Stream.of(name.account(), name.handle())
                        .anyMatch(key -> key != null && (has("handle ", key) || has("", key)));
    }

    private boolean has(String word, long key) {
        return lines.contains(word + HexFormat.of().toHexDigits(key));
    }
}
