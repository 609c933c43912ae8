package hinterland.serving.topics;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import hinterland.base.Json;
import hinterland.build.Build;
import hinterland.build.pipeline.Post;
import hinterland.build.pipeline.World;
import hinterland.serving.api.Catalog;
import hinterland.serving.search.Search;
import hinterland.timelines.SearchTerms;
import java.lang.reflect.Proxy;
import java.net.URLEncoder;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TopicsTest {
    private static final World TALK = World.of("\"seed\": 0", Post.dump(talk()));

    /**
     * Each of five cities has 40 accounts, but Arica 10. Temuco talks of the drought, of itself, and to three accounts of
     * which only one is public. Valparaíso retweets one text, and one account in Concepción cannot stop.
     */
    private static List<Post> talk() {
        List<Post> posts = new ArrayList<>();
        Post shared = new Post(5000, 900).from("Santiago").text("Suspenden las clases por la marejada");
        posts.add(new Post(5001, 901).profile("screen_name", "vecina").profile("followers_count", "40"));
        posts.add(new Post(5002, 902).profile("screen_name", "alcaldia").profile("followers_count", "9000"));
        posts.add(new Post(5003, 903).profile("screen_name", "marejada").from("Santiago"));
        for (int n = 0; n < 200; n++) {
            String city = Post.CITIES.get(n % 5);
            int turn = n / 5;
            Post post = new Post(n + 1, n + 1).from(city).at(60L * n);
            if (city.equals("Temuco")) {
                posts.add(post.text(
                        "t" + n + (turn < 24 ? " sequía" : " @vecina @alcaldia") + (turn % 2 == 0 ? " Temuco" : "")));
            } else if (city.equals("Valparaíso") && turn < 20) {
                posts.add(post.retweeting(shared).text("RT @u900: Suspenden las cla…"));
            } else if (!city.equals("Arica") || turn < 10) {
                posts.add(turn % 10 == 0 || city.equals("Arica") ? post.text("t" + n + " #sequia") : post);
            }
        }
        for (int n = 0; n < 100; n++) {
            posts.add(new Post(1000 + n, 3).from("Concepción").at(120L * n).text("p" + n + " puerto"));
        }
        return posts;
    }

    @Test
    void countsEachKnownAccountOnceAndSaysWhatCanBeQuoted() {
        JsonNode drought = topic("q=sequia");

        assertThat(counts(drought, "CL-AR", "CL-BI", "CL-AP", "CL-MA"))
                .containsExactly("24/40", "4/40", "10/10", "0/0");
        assertThat(standingOut(drought)).as("Arica has too few accounts").containsExactly("CL-AR");
        assertThat(drought.at("/sentence/text").asText())
                .isEqualTo(
                        "In this collection, 60% of the 40 accounts from La Araucanía mentioned “sequia” (95% interval 45% to 74%),"
                                + " against 15% of the 131 from the other regions.");
        assertThat(counts(topic("q=puerto"), "CL-BI")).containsExactly("1/40");
        assertThat(Stream.of("q=puerto", "q=nieve", "q=sequia&group=Sur:CL-RM,CL-VS,CL-BI,CL-AR")
                        .map(query -> topic(query).at("/sentence/code").asText()))
                .containsExactly("topic_no_lead", "topic_unmentioned", "topic_too_few");
    }

    @Test
    void aRetweetHasItsOriginalsWholeTextAndAnAuthorsNameIsNoMention() {
        JsonNode swell = topic("q=marejada");

        assertThat(counts(swell, "CL-VS", "CL-RM")).containsExactly("20/40", "0/41");
        assertThat(region(swell, "CL-VS").path("writers").asInt()).isZero();
        assertThat(topic("q=@marejada").path("authors").asInt()).isZero();
    }

    @Test
    void theWeightedShareIsOverTheRegionsWithEnoughAccounts() {
        JsonNode drought = topic("q=sequia");
        double weighted = 0;
        double people = 0;
        for (JsonNode region : TALK.report().path("regions")) {
            String code = region.path("code").asText();
            if (List.of("CL-RM", "CL-VS", "CL-BI", "CL-AR").contains(code)) {
                weighted += region.path("population").asDouble()
                        * region(drought, code).path("share").asDouble();
                people += region.path("population").asDouble();
            }
        }

        assertThat(drought.path("weightedShare").asDouble()).isCloseTo(weighted / people, within(1e-9));
    }

    @Test
    void aPeriodCountsThoseWhoMentionedItThen() {
        JsonNode periods = topic("q=sequia").path("periods");

        assertThat(periods).hasSize(2);
        assertThat(periods.at("/0/to")).isEqualTo(periods.at("/1/from"));
        assertThat(periods.at("/0/lead/share").asDouble()).isEqualTo(1);
        assertThat(periods.at("/0/lead/authors").asInt()
                        + periods.at("/1/lead/authors").asInt())
                .isEqualTo(24);
        assertThat(periods.at("/0/lead/accounts").asInt()
                        + periods.at("/1/lead/accounts").asInt())
                .isEqualTo(40);
    }

    @Test
    void suggestsNoSharedTextNorPrivateHandleAndPutsPlacesLast() {
        assertThat(answer(TALK, "").path("topics").findValuesAsText("q"))
                .containsExactly("@alcaldia", "sequía", "temuco");
        assertThat(TALK.report().path("regions").findValues("terms").stream()
                        .flatMap(JsonNode::valueStream)
                        .map(JsonNode::asText))
                .containsExactly("@alcaldia", "sequía", "temuco");
    }

    @Test
    void aNameIsSuggestedWithItsTagsAndByTheUsualGroups() {
        List<String> homes = List.of("Enugu", "Anambra", "Lagos", "Oyo", "Kano", "Kaduna");
        List<String> ways = List.of("Ada", "#VoteAda2031", "Ada", "#AdaNow", "#Adamant");
        List<Post> posts = IntStream.range(0, 90)
                .mapToObj(n -> new Post(n + 1, n + 1)
                        .profile("location", homes.get(n % 6) + ", Nigeria")
                        .text("t" + n + " "
                                + (n % 6 < 2 ? ways.get(n % 4) + " " + ways.get((n + n / 6) % 4) : ways.get(4))
                                + " today"))
                .toList();
        World election = new World()
                .upload("event.json", "{\"country\": \"NG\"}")
                .upload("dump.jsonl", Post.dump(posts))
                .drain();
        JsonNode answer = answer(election, "");

        assertThat(answer.path("topics").findValuesAsText("lead")).startsWith("South East");
        assertThat(answer.at("/topics/0/q").asText().split(" OR "))
                .containsExactlyInAnyOrder("ada", "#voteada2031", "#adanow");
        assertThat(answer.path("common").toString())
                .contains("#adamant", "ada OR")
                .doesNotContain("today");
        assertThat(counts(
                        answer(election, "q=ada+OR+%23voteada2031+OR+%23adanow&group=usual")
                                .at("/topics/0"),
                        "South East",
                        "South West"))
                .containsExactly("30/30", "0/30");
    }

    @Test
    void aGroupStandsForItsRegions() {
        JsonNode drought = topic("q=sequia&group=Extremos:cl-ap,CL-AR");

        assertThat(counts(drought, "Extremos")).containsExactly("34/50");
        assertThat(drought.path("regions").findValuesAsText("code")).hasSize(15).doesNotContain("CL-AR");
        assertThat(answer(TALK, "group=Extremos:CL-AP,CL-AR").path("topics").findValuesAsText("lead"))
                .contains("Extremos")
                .doesNotContain("CL-AR");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            q=a&q=b&q=c&q=d&q=e&q=f&q=g  | q      | the limit is 6
            q=-a                         | q      | nothing to search for
            group=CL-AP                  | group  | a name and its regions
            group=usual                  | group  | none are known
            group=A:CL-XX                | group  | must be one of
            group=A:CL-AP&group=B:CL-AP  | group  | in two groups
            group=A:CL-AP&group=A:CL-AR  | group  | twice
            group=CL-RM:CL-AP            | group  | another region's code
            format=atom                  | format | json, csv, html
            size=3                       | size   | is not a parameter
            """)
    void refusesABadRequest(String query, String parameter, String cause) {
        JsonNode problem = answer(TALK, query);

        assertThat(problem.path("status").asInt()).isEqualTo(400);
        assertThat(problem.path("parameter").asText()).isEqualTo(parameter);
        assertThat(problem.path("detail").asText()).contains(cause);
    }

    @Test
    void whatWasTypedStaysTextInEveryFormat() {
        String query = "q=" + URLEncoder.encode("=sequia OR <script>');--", UTF_8) + "&group="
                + URLEncoder.encode("=<img src=x>:CL-AR", UTF_8);

        assertThat(body(query + "&format=html"))
                .contains(
                        "&lt;script&gt;",
                        "&lt;img src=x&gt; (stands out)",
                        "24 of 40",
                        "not support",
                        "Too few accounts")
                .doesNotContain("<script", "<img");
        assertThat(body(query + "&format=csv").lines().skip(1).findFirst().orElseThrow())
                .startsWith("\"'=sequia OR <script>');'--\",'=<img src=x>,'=<img src=x>,24,40,0.6,")
                .contains("not support");
    }

    @Test
    void partitionsChangeNothingAndTheErasedAreNeitherCountedNorSuggested() {
        World cut = new World(150)
                .with("\"seed\": 0", Post.dump(talk().subList(0, 100)), Post.dump(talk().subList(100, talk().size())));
        assertThat(cut.live().plan().partitions()).isGreaterThan(1);
        for (String query : List.of("", "q=marejada")) {
            assertThat(answer(cut, query).path("topics"))
                    .isEqualTo(answer(TALK, query).path("topics"));
        }

        cut.erase("u4").erase("alcaldia");

        assertThat(counts(answer(cut, "q=sequia").at("/topics/0"), "CL-AR")).containsExactly("23/39");
        assertThat(answer(cut, "").toString()).contains("sequía").doesNotContain("alcaldia");
    }

    @Test
    void aSampleAndACountOfTweetsSaySo() {
        Build build = TALK.live();
        try (var search = new Search(TALK.stores)) {
            Mentions exact = search.mentions(build.items(), List.of(SearchTerms.parse("sequia")));
            var rough = new Mentions(exact.periods(), exact.everyone(), exact.topics(), 0.25, false);
            var finder = (TopicFinder) Proxy.newProxyInstance(
                    TopicFinder.class.getClassLoader(),
                    new Class<?>[] {TopicFinder.class},
                    (self, method, arguments) -> rough);
            Topics answer = new Catalog(TALK.stores.coordinator(), finder)
                    .topics(World.EVENT, TopicQuery.parse(Map.of("q", List.of("sequia"))));

            assertThat(answer.cautions()).contains("a random 25% of its accounts", "counts are of tweets");
            assertThat(answer.topics().get(0).sentence().text()).startsWith("In this sample, 60% of the 40 tweets");
        }
        assertThat(answer(TALK, "q=sequia").path("notes")).isEmpty();
    }

    private static JsonNode answer(World world, String query) {
        return Json.read(world.get(World.path() + "/topics", query).body(), JsonNode.class);
    }

    private static String body(String query) {
        return new String(TALK.get(World.path() + "/topics", query).body(), UTF_8);
    }

    private static JsonNode topic(String query) {
        return answer(TALK, query).at("/topics/0");
    }

    private static JsonNode region(JsonNode topic, String code) {
        return topic.path("regions")
                .valueStream()
                .filter(region -> region.path("code").asText().equals(code))
                .findAny()
                .orElseThrow();
    }

    private static Stream<String> counts(JsonNode topic, String... codes) {
        return Stream.of(codes)
                .map(code -> region(topic, code))
                .map(region -> region.path("authors") + "/" + region.path("regionAuthors"));
    }

    private static Stream<String> standingOut(JsonNode topic) {
        return topic.path("regions")
                .valueStream()
                .filter(region -> region.path("standsOut").asBoolean())
                .map(region -> region.path("code").asText());
    }
}
