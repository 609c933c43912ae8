package hinterland.search;

import com.fasterxml.jackson.databind.DeserializationFeature;
import hinterland.base.FormatVersion;
import hinterland.base.Hash;
import hinterland.base.Json;
import hinterland.timelines.Query;
import hinterland.timelines.ServedTweet;
import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** What an editor saved: some tweets in order. It holds no text, so that nothing of a deleted tweet is kept here. */
record SelectionFile(int format, List<SavedTweet> tweets) {
    /** The hash of its text tells a tweet from others with its id, where ids are only row numbers. */
    record SavedTweet(String id, String textHash) {
        static SavedTweet of(String id, String text) {
            return new SavedTweet(id, Long.toHexString(Hash.of(text)));
        }

        /** A later dump may have the same tweet with a fuller text. */
        Optional<ServedTweet> among(List<BuildSearch.Found> found) {
            return Stream.concat(
                            found.stream()
                                    .filter(one -> equals(
                                            of(one.tweet().id(), one.tweet().text()))),
                            found.stream()
                                    .filter(one ->
                                            one.soundId() && one.tweet().id().equals(id)))
                    .map(BuildSearch.Found::tweet)
                    .findFirst();
        }
    }

    /** A file that is not a selection has no tweets, and so cannot stop a build. */
    static SelectionFile read(byte[] json) {
        try {
            SelectionFile file = Json.MAPPER
                    .readerFor(SelectionFile.class)
                    .with(DeserializationFeature.FAIL_ON_NULL_CREATOR_PROPERTIES)
                    .readValue(json);
            return new SelectionFile(
                    file.format(),
                    file.tweets().stream()
                            .filter(Objects::nonNull)
                            .limit(Query.LARGEST)
                            .toList());
        } catch (IOException notASelection) {
            return new SelectionFile(FormatVersion.VERSION, List.of());
        }
    }
}
