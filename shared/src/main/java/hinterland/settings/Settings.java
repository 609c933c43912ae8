package hinterland.settings;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectReader;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import com.fasterxml.jackson.databind.exc.UnrecognizedPropertyException;
import hinterland.base.BadInput;
import hinterland.base.Json;
import hinterland.base.Times;
import hinterland.classifiers.ClassifierKind;
import hinterland.classifiers.Evaluation;
import hinterland.dumps.DumpReader;
import hinterland.events.EventName;
import hinterland.places.Subdivision;
import hinterland.text.Tokenizer;
import java.io.IOException;
import java.lang.reflect.RecordComponent;
import java.time.DateTimeException;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An event's {@code event.json}.
 *
 * @param within a unit's code: the event's regions are its parts
 * @param level of the units that are the event's regions, from 1 to 3
 * @param hub a region's code; by default the capital's region and the largest city's
 * @param scene a region's code, or {@code none}; by default it is found from the tweets
 * @param replies whether replies are ordinary candidates
 * @param abroad whether tweets by users abroad are
 * @param evaluate the protocols under which each build also fills the classifier table
 * @param columns the column that holds each role, where the guess is wrong
 * @param timeZone in which the page shows times; by default that of the country's largest city
 */
public record Settings(
        @Nullable String country,

        @JsonSetter(nulls = Nulls.AS_EMPTY, contentNulls = Nulls.SKIP)
        List<String> hashtags,

        @JsonSetter(nulls = Nulls.AS_EMPTY, contentNulls = Nulls.SKIP)
        List<String> keywords,

        @JsonSetter(nulls = Nulls.AS_EMPTY, contentNulls = Nulls.SKIP)
        List<String> languages,

        @Nullable String from,
        @Nullable String to,
        @Nullable String within,
        @Nullable Integer level,
        @Nullable String hub,
        @Nullable String scene,
        boolean replies,
        boolean abroad,
        @Nullable ClassifierKind classifier,
        @Nullable String interestModel,

        @JsonSetter(nulls = Nulls.AS_EMPTY, contentNulls = Nulls.SKIP)
        List<String> evaluate,

        @JsonSetter(nulls = Nulls.AS_EMPTY, contentNulls = Nulls.SKIP)
        Map<String, String> columns,

        @Nullable String timeZone,
        long seed) {

    private static final ObjectReader READER = Json.MAPPER
            .readerFor(Settings.class)
            .withFeatures(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_TRAILING_COMMA)
            .with(JsonParser.Feature.STRICT_DUPLICATE_DETECTION)
            .with(
                    DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES,
                    DeserializationFeature.FAIL_ON_TRAILING_TOKENS,
                    DeserializationFeature.FAIL_ON_NUMBERS_FOR_ENUMS,
                    DeserializationFeature.ACCEPT_SINGLE_VALUE_AS_ARRAY);
    private static final String EXAMPLE = "{\"country\": \"CL\"}";

    /** Throws {@link BadInput} for anything that can be told to be wrong without the gazetteer. */
    public static Settings parse(String fileName, byte[] json) {
        try {
            Settings settings = READER.readValue(json);
            if (settings == null) {
                throw new BadInput("it is empty. Write at least " + EXAMPLE + ".");
            }
            settings.check();
            return settings;
        } catch (JsonProcessingException e) {
            String line = e.getLocation() == null || fileName.startsWith("--")
                    ? ""
                    : ", line " + Math.max(1, e.getLocation().getLineNr());
            throw new BadInput(fileName + line + ": " + explain(e), e);
        } catch (IOException | BadInput e) {
            throw new BadInput(fileName + ": " + e.getMessage(), e);
        }
    }

    /** The names of what was set before, and is now back at its default. */
    public List<String> dropped(Settings before) {
        JsonNode now = Json.MAPPER.valueToTree(this);
        JsonNode defaults = Json.MAPPER.valueToTree(Json.read("{}".getBytes(UTF_8), Settings.class));
        return Json.MAPPER
                .valueToTree(before)
                .propertyStream()
                .filter(old -> !old.getValue().equals(now.path(old.getKey())))
                .map(Map.Entry::getKey)
                .filter(name -> now.path(name).equals(defaults.path(name)))
                .toList();
    }

    private static String explain(JsonProcessingException fault) {
        if (fault instanceof UnrecognizedPropertyException unknown) {
            return "\"" + unknown.getPropertyName() + "\" is not a setting. There are "
                    + Arrays.stream(Settings.class.getRecordComponents())
                            .map(RecordComponent::getName)
                            .collect(joining(", "))
                    + ".";
        }
        if (fault instanceof MismatchedInputException mismatch) {
            if (mismatch.getPath().isEmpty()) {
                return "it must hold one object, such as " + EXAMPLE + ".";
            }
            Class<?> type = requireNonNullElse(mismatch.getTargetType(), String.class);
            String wanted = type == ClassifierKind.class
                    ? "one of " + Arrays.toString(ClassifierKind.values())
                    : Map.<Class<?>, String>of(
                                    boolean.class,
                                    "true or false",
                                    long.class,
                                    "a whole number",
                                    Integer.class,
                                    "a whole number",
                                    String.class,
                                    "text")
                            .getOrDefault(type, "an object such as {\"text\": \"my column\"}");
            return "\"" + mismatch.getPath().get(0).getFieldName() + "\" must be " + wanted + ".";
        }
        return "this is not JSON ("
                + fault.getOriginalMessage().split("[:(]", 2)[0].strip() + "). Use straight double quotes, as in "
                + EXAMPLE + ", and save the file as UTF-8.";
    }

    private void check() {
        Scope scope = scope();
        if (scope.from() >= scope.to()) {
            throw new BadInput("\"from\" must be earlier than \"to\".");
        }
        for (String language : languages) {
            if (!language.matches("(?i)[a-z]{2,3}(-[a-z0-9]+)*")) {
                throw new BadInput("\"" + language + "\" in \"languages\" is not a code such as \"es\" or \"en\".");
            }
        }
        for (String role : columns.keySet()) {
            if (!DumpReader.columnRoles().contains(role)) {
                throw new BadInput("\"" + role + "\" in \"columns\" is not a role. There are "
                        + String.join(", ", DumpReader.columnRoles()) + ".");
            }
        }
        if (timeZone != null && !ZoneId.getAvailableZoneIds().contains(timeZone)) {
            throw new BadInput("\"timeZone\" must be a name such as \"America/Santiago\", not \"" + timeZone + "\".");
        }
        if (interestModel != null && !EventName.valid(interestModel)) {
            throw new BadInput("\"interestModel\" " + EventName.RULE);
        }
        protocols();
        subdivision();
    }

    public Settings in(@Nullable String otherCountry) {
        return new Settings(
                otherCountry,
                hashtags,
                keywords,
                languages,
                from,
                to,
                within,
                level,
                hub,
                scene,
                replies,
                abroad,
                classifier,
                interestModel,
                evaluate,
                columns,
                timeZone,
                seed);
    }

    public Scope scope() {
        Stream<String> tags = hashtags.stream()
                .flatMap(text -> Arrays.stream(text.strip().split("[\\s,]+")))
                .map(tag -> tag.startsWith("#") ? tag : "#" + tag);
        return new Scope(
                Stream.concat(
                                tags,
                                keywords.stream()
                                        .flatMap(text ->
                                                Arrays.stream(text.strip().split(",\\s*"))))
                        .map(Settings::phrase)
                        .toList(),
                languages.stream()
                        .map(code -> code.toLowerCase(Locale.ROOT).split("-")[0])
                        .collect(toSet()),
                from == null ? Long.MIN_VALUE : time("from", from, Times::start),
                to == null ? Long.MAX_VALUE : time("to", to, Times::end));
    }

    public Subdivision subdivision() {
        return new Subdivision(within, level);
    }

    public ClassifierKind servedClassifier() {
        return requireNonNullElse(classifier, ClassifierKind.SVM_OVA);
    }

    public List<Evaluation.Protocol> protocols() {
        return evaluate.stream()
                .filter(name -> !name.equals("false"))
                .map(name -> switch (name) {
                    case "true", "honest" -> Evaluation.Protocol.HONEST;
                    case "paper" -> Evaluation.Protocol.PAPER;
                    default ->
                        throw new BadInput("\"evaluate\" must be true, \"honest\", \"paper\" or a list of them.");
                })
                .distinct()
                .toList();
    }

    private static List<String> phrase(String keyword) {
        List<String> words = keyword.matches("@\\w+") ? List.of(keyword) : Tokenizer.of(keyword);
        if (words.isEmpty()) {
            throw new BadInput("the hashtag or keyword \"" + keyword + "\" has no letter or digit to look for.");
        }
        return words;
    }

    private static long time(String setting, String text, ToLongFunction<String> parse) {
        try {
            return parse.applyAsLong(text);
        } catch (DateTimeException e) {
            throw new BadInput(
                    "\"" + setting + "\" must be a date or time such as 2012-10-28 or 2012-10-28T18:00:00-03:00.", e);
        }
    }
}
