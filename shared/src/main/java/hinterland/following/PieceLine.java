package hinterland.following;

import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import hinterland.base.Hash;
import hinterland.reading.json.RecordSorter;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * One record of a piece, in its service's own shape: a post, a repost, or the profile of someone whom a post addresses.
 * Each is whole in itself, and goes when any post or account that it rests on does.
 */
record PieceLine(ObjectNode json) {
    private static final String NUMBER = "number";
    private static final String SOURCE = "source";
    private static final String COLLECTED = "timestamp_collected";
    private static final String ADDRESSED_IN = RecordSorter.ADDRESSED_IN;

    private static final List<JsonPointer> IDS = pointers(
            "/uri /author/did /did /post/uri /post/author/did /reason/uri /reason/by/did /addressedIn/uri /addressedIn/did");
    private static final List<JsonPointer> HANDLES = pointers("/acct /account/acct /addressedIn/acct");

    private static final List<JsonPointer> PROFILES = pointers(" /author /post/author /reason/by");
    private static final List<String> DESCRIPTION = List.of("displayName", "description");

    static PieceLine of(String source, ObjectNode record, long collectedMillis) {
        return new PieceLine(record.put(SOURCE, source).put(COLLECTED, collectedMillis));
    }

    /** The profile of someone whom this post addresses. */
    PieceLine addressing(ObjectNode profile) {
        ObjectNode record = profile.deepCopy();
        record.putObject(ADDRESSED_IN).put("uri", uri()).put(json.has("account") ? "acct" : "did", account());
        return of(source(), record, collectedMillis());
    }

    private static List<JsonPointer> pointers(String paths) {
        return Stream.of(paths.split(" ")).map(JsonPointer::compile).toList();
    }

    /** The address of the post or repost, or nothing for a profile. */
    String uri() {
        return (isRepost() ? json.path("reason") : json).path("uri").asText();
    }

    /** Whose post, repost or profile it is: a DID, or a handle with its server. */
    String account() {
        return owner().path(owner().has("did") ? "did" : "acct").asText();
    }

    private JsonNode owner() {
        return isProfile()
                ? json
                : isRepost() ? json.at("/reason/by") : json.path(json.has("account") ? "account" : "author");
    }

    long collectedMillis() {
        return json.path(COLLECTED).asLong();
    }

    boolean isRepost() {
        return json.has("reason");
    }

    boolean isProfile() {
        return json.has(ADDRESSED_IN);
    }

    /** Equal for two versions of one line. */
    long id() {
        return isProfile() ? Hash.of(json.path(ADDRESSED_IN).path("uri").asText() + account()) : Hash.of(uri());
    }

    /** Its own id, and the posts and accounts that it rests on, hashed as a build and {@code erased.txt} hash them. */
    LongList keys() {
        LongList keys = LongArrayList.of(id());
        IDS.stream().map(json::at).filter(JsonNode::isTextual).forEach(id -> keys.add(Hash.of(id.asText())));
        HANDLES.stream()
                .map(json::at)
                .filter(JsonNode::isTextual)
                .forEach(name -> keys.add(Hash.ofHandle(name.asText())));
        return keys;
    }

    String source() {
        return json.path(SOURCE).asText();
    }

    /** Takes Bluesky's profiles by their accounts' keys, and puts their names and bios in the place of its own. */
    PieceLine describedBy(Map<Long, JsonNode> profiles) {
        for (JsonPointer place : PROFILES) {
            JsonNode newer = profiles.get(Hash.of(json.at(place).path("did").asText()));
            if (newer != null && json.at(place) instanceof ObjectNode own) {
                own.remove(DESCRIPTION);
                DESCRIPTION.stream()
                        .filter(field -> newer.path(field).isTextual())
                        .forEach(field -> own.set(field, newer.path(field)));
            }
        }
        return this;
    }

    /** Whether the name and the bio of its {@link #account} are those of that profile. */
    boolean agreesWith(JsonNode profile) {
        return DESCRIPTION.stream()
                .allMatch(field ->
                        owner().path(field).asText().equals(profile.path(field).asText()));
    }

    /** Its place among all the event's lines, from 1, once it is stored. */
    long number() {
        return json.path(NUMBER).asLong();
    }

    PieceLine numbered(long number) {
        json.put(NUMBER, number);
        return this;
    }
}
