package hinterland.dumps.tables;

import hinterland.base.BadInput;
import hinterland.sheets.Sheet;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Which column of a table plays each role, for the tweet of a row and for those that it retweets and quotes. */
public final class Columns {
    enum Subject {
        TWEET("", ""),
        RETWEETED("retweeted.", "retweetedstatus referencedtweetsretweeted retweetedtweet retweeted retweet rt"),
        QUOTED("quoted.", "quotedstatus referencedtweetsquoted quotedtweet quoted quote");

        private final String label;
        private final String prefixes;

        Subject(String label, String prefixes) {
            this.label = label;
            this.prefixes = prefixes;
        }
    }

    private record Slot(Subject subject, ColumnRole role, String label, List<String> keys) {}

    private static final Set<ColumnRole> EMBEDDED = EnumSet.of(
            ColumnRole.ID,
            ColumnRole.TEXT,
            ColumnRole.WHOLE_TEXT,
            ColumnRole.TIME,
            ColumnRole.AUTHOR_ID,
            ColumnRole.HANDLE,
            ColumnRole.NAME,
            ColumnRole.LOCATION,
            ColumnRole.BIO,
            ColumnRole.FOLLOWERS,
            ColumnRole.FRIENDS,
            ColumnRole.TWEETS,
            ColumnRole.RETWEETS);
    private static final List<Slot> SLOTS = slots();

    private final int[][] found = new int[Subject.values().length][ColumnRole.values().length];
    private final Map<String, String> used = new LinkedHashMap<>();
    private final List<String> missing = new ArrayList<>();
    private final boolean twarc;

    /** @param chosen by the user. An event's files may differ, so a column that this one lacks is guessed after all. */
    public Columns(List<String> header, Map<String, String> chosen) {
        Map<String, Integer> free = new HashMap<>();
        for (int i = header.size() - 1; i >= 0; i--) {
            free.put(Sheet.key(header.get(i)), i);
        }
        twarc = free.containsKey("twarcversion");
        Map<String, Integer> settled = new HashMap<>();
        new TreeMap<>(chosen).forEach((role, name) -> {
            int column =
                    header.contains(name) ? header.indexOf(name) : free.getOrDefault(Sheet.key(name), Sheet.ABSENT);
            if (name.isBlank() || column != Sheet.ABSENT) {
                settled.put(Sheet.key(role), name.isBlank() ? Sheet.ABSENT : column);
            } else {
                missing.add(name);
            }
        });
        if (settled.containsKey("text")) {
            settled.putIfAbsent("wholetext", Sheet.ABSENT);
        }
        free.values().removeAll(settled.values());
        for (Slot slot : SLOTS) {
            Integer column = settled.isEmpty() ? null : settled.get(Sheet.key(slot.label()));
            for (int i = 0; column == null && i < slot.keys().size(); i++) {
                column = free.remove(slot.keys().get(i));
            }
            found[slot.subject().ordinal()][slot.role().ordinal()] = column == null ? 0 : column + 1;
            if (column != null && column != Sheet.ABSENT) {
                used.put(slot.label(), header.get(column));
            }
        }
    }

    private static List<Slot> slots() {
        List<Slot> slots = new ArrayList<>();
        for (Subject subject : Subject.values()) {
            for (ColumnRole role : subject == Subject.TWEET ? EnumSet.allOf(ColumnRole.class) : EMBEDDED) {
                List<String> keys = role.keys().stream()
                        // "retweet_count" and "quote_tweets" are counts, and not the text of another tweet.
                        .filter(key -> subject == Subject.TWEET
                                || !List.of("tweet", "tweets").contains(key))
                        .flatMap(key -> Stream.of(subject.prefixes.split(" ")).map(prefix -> prefix + key))
                        .toList();
                slots.add(new Slot(subject, role, subject.label + role.label(), keys));
            }
        }
        return List.copyOf(slots);
    }

    public static List<String> roles() {
        return SLOTS.stream().map(Slot::label).toList();
    }

    public static void check(Map<String, String> chosen) {
        for (String role : chosen.keySet()) {
            if (!Sheet.has(roles(), role)) {
                throw new BadInput("\"columns\" in the settings names the role \"" + role + "\", which does not exist."
                        + " The roles are " + String.join(", ", roles()) + ".");
            }
        }
    }

    /** The column, or {@link Sheet#ABSENT}. */
    public int of(Subject subject, ColumnRole role) {
        return found[subject.ordinal()][role.ordinal()] - 1;
    }

    public int of(ColumnRole role) {
        return of(Subject.TWEET, role);
    }

    public boolean has(ColumnRole role) {
        return of(role) != Sheet.ABSENT;
    }

    /** Role to column name. */
    public Map<String, String> used() {
        return used;
    }

    /** The names that the user chose and the header lacks. */
    List<String> missing() {
        return missing;
    }

    /** Whether twarc-csv wrote the table, which spells a line break as a backslash and an n. */
    boolean twarc() {
        return twarc;
    }
}
