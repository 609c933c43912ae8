package hinterland.reading;

import static hinterland.reading.Dump.json;
import static org.assertj.core.api.Assertions.assertThat;

import hinterland.base.tweets.Mention;
import hinterland.base.tweets.Tweet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Who may see a post on Mastodon or Bluesky, and who is who there. */
class OtherNetworksTest {
    private static String status(String text, String visibility, String fields) {
        return json("{'id':'1','uri':'https://a.example/users/ana/statuses/1','content':'<p>" + text + "</p>'," + fields
                + "'visibility':'" + visibility + "','account':{'id':'7','acct':'ana'}}");
    }

    private static String post(String text, String ownLabels, String authorLabels, String fields) {
        return json("{'uri':'at://did:plc:7/app.bsky.feed.post/a','labels':[" + ownLabels + "]," + fields
                + "'author':{'did':'did:plc:7','labels':[" + authorLabels + "]},'record':{'text':'" + text + "'}}");
    }

    @ParameterizedTest
    @ValueSource(strings = {"direct", "private", "limited"})
    void dropsAndCountsMastodonsPostsThatAreNotPublic(String visibility) {
        String secret = status("secreto", visibility, "");
        Dump dump = Dump.of(String.join(
                "\n",
                secret,
                status("", "public", "'reblog':" + secret + ","),
                status("cita", "public", "'quote':{'quoted_status':" + secret + "},"),
                status("abierto", "unlisted", "")));
        assertThat(dump.texts()).containsExactly("cita", "abierto");
        assertThat(dump.toString()).doesNotContain("secreto");
        assertThat(dump.reading().nonPublic()).isEqualTo(2);
        assertThat(Dump.of(secret).reading().nonPublic()).isOne();
    }

    @ParameterizedTest
    @ValueSource(strings = {"!no-unauthenticated", "!hide", "!takedown"})
    void dropsAndCountsBlueskysHiddenPosts(String value) {
        String label = "{'val':'" + value + "'}";
        String quote = "'embed':{'record':" + post("secreto", "", label, "").replace("record", "value") + "},";
        Dump dump = Dump.of(String.join(
                "\n",
                post("secreto", label, "", ""),
                post("secreto", "", label, ""),
                post("cita", "", "", quote),
                post("abierto", "{'val':'spam'}", label.replace("}", ",'neg':true}"), "")));
        assertThat(dump.texts()).containsExactly("cita", "abierto");
        assertThat(dump.toString()).doesNotContain("secreto");
        assertThat(dump.reading().nonPublic()).isEqualTo(2);
    }

    @Test
    void givesMastodonsAccountsTheirFullHandles() {
        String mentions = "'mentions':[{'id':'8','acct':'beto'},{'id':'9','acct':'cata@b.example'}],";
        Tweet reply = Dump.of(status("a", "public", mentions + "'in_reply_to_account_id':'9',"))
                .only();
        assertThat(reply.uri()).isEqualTo("https://a.example/users/ana/statuses/1");
        assertThat(reply.author().handle()).isEqualTo("ana@a.example");
        assertThat(reply.mentions()).extracting(Mention::handle).containsExactly("beto@a.example", "cata@b.example");
        assertThat(reply.repliesTo().handle()).isEqualTo("cata@b.example");
        assertThat(Dump.of(status("a", "public", "'in_reply_to_account_id':'7',"))
                        .only()
                        .repliesTo()
                        .handle())
                .isEqualTo("ana@a.example");
    }

    @Test
    void datesAStatusWithNoTimeByMastodonsId() {
        String id = Long.toString((1000 * Dump.TIME) << 16);
        String undated = status("a", "public", "").replace(json("'id':'1'"), json("'id':'" + id + "'"));
        assertThat(Dump.of(undated).only().createdAt()).isEqualTo(Dump.TIME);
    }
}
