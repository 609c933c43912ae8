package hinterland.local.site;

import static org.assertj.core.api.Assertions.assertThat;

import hinterland.base.store.Missing;
import hinterland.base.store.ObjectStore;
import hinterland.build.Stores;
import hinterland.events.identity.Erasures;
import hinterland.events.settings.SettingChange;
import hinterland.events.settings.Settings;
import hinterland.events.uploads.Corrections;
import hinterland.events.uploads.EventFile;
import hinterland.events.uploads.Uploads;
import hinterland.local.embedded.DataFolder;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.lang.reflect.Proxy;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.function.IOBiConsumer;
import org.apache.commons.io.function.IORunnable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A stack has no lock, so a colleague may change an event while a run is under way. */
class EventUpdateTest {
    private static final Progress QUIET = new Progress(new PrintWriter(Writer.nullWriter()));

    @TempDir
    Path folder;

    private DataFolder site;
    private ObjectStore bucket;

    @BeforeEach
    void anEvent() throws IOException {
        site = new DataFolder(folder.resolve("data"), QUIET);
        bucket = site.stores().uploads();
        Path dump = Files.writeString(folder.resolve("a.csv"), """
                tweet_id,screen_name,location,text
                1462510000000000001,ana,Talca,hay filas largas en el local
                1462510000000000002,beto,Mi casa,ya abrieron todas las mesas
                1462510000000000003,cata,Mi barrio,faltan vocales en la escuela
                """);
        try (var update = new EventUpdate(site, "e")) {
            update.add(dump).in("CL").run(QUIET);
        }
    }

    @AfterEach
    void close() {
        site.close();
    }

    @Test
    void aRunKeepsTheSettingThatAColleagueChangedMeanwhile() throws IOException {
        try (var update = new EventUpdate(
                overtakenBy(() -> {
                    try (var theirs = new EventUpdate(site, "e")) {
                        theirs.set(new SettingChange("hashtags", "voto")).run(QUIET);
                    }
                }),
                "e")) {
            update.set(new SettingChange("seed", "7")).run(QUIET);
        }

        Settings settings = Uploads.list(bucket, "e").soundSettings(bucket).orElseThrow();
        assertThat(settings.hashtags()).containsExactly("voto");
        assertThat(settings.seed()).isEqualTo(7);
    }

    @Test
    void aRunsOwnFilesDoNotBringBackAnAccountThatWasErasedMeanwhile() throws IOException {
        Erasures ours = Erasures.of(List.of(new Erasures.Mark(Erasures.Match.ACCOUNT, 42)));
        try (var update = new EventUpdate(overtakenBy(() -> Erasure.run(site, "e", "@beto")), "e")) {
            update.add(Files.write(folder.resolve("erased.txt"), ours.toBytes()))
                    .add(Files.writeString(
                            folder.resolve("accounts.csv"), "user_id,handle,region\n77,beto,Talca\n78,cata,Arica\n"))
                    .run(QUIET);
        }

        Uploads uploads = Uploads.list(bucket, "e");
        assertThat(uploads.erasures(bucket, EventFile.ERASED).lines())
                .containsAll(ours.lines())
                .hasSizeGreaterThan(ours.lines().size());
        assertThat(new String(uploads.read(bucket, EventFile.ACCOUNTS).orElseThrow(), StandardCharsets.UTF_8))
                .contains("cata")
                .doesNotContain("beto");
    }

    @Test
    void twoEditorsCorrectionsBothCount() throws IOException {
        var theirs = new Corrections.Correction("Mi casa", null, "CL-ML");
        var ours = new Corrections.Correction("Mi barrio", null, "CL-AP");
        var corrections = new RegionCorrections(site, "e", QUIET);

        new RegionCorrections(overtakenBy(() -> corrections.make(List.of(theirs))), "e", QUIET).make(List.of(ours));

        assertThat(corrections.list().corrections()).containsExactly(theirs, ours);
    }

    @Test
    void twoDumpsThatAreUploadedAtOnceUnderOneNameAreBothKept() throws IOException {
        String key = Uploads.key("e", "b.csv");
        byte[] theirs = "tweet_id,text\n1462510000000000004,la de ellos\n".getBytes(StandardCharsets.UTF_8);
        Path ours = Files.writeString(folder.resolve("b.csv"), "tweet_id,text\n1462510000000000005,la nuestra\n");
        Site overtaken = watched(Site.class, site, (method, args) -> {
            if (method.equals("add") && args[0].equals(key)) {
                bucket.write(key, theirs);
                throw new Missing(key);
            }
        });

        try (var update = new EventUpdate(overtaken, "e")) {
            update.add(ours).run(QUIET);
        }

        assertThat(bucket.read(key)).isEqualTo(theirs);
        assertThat(bucket.read(Uploads.key("e", "b-2.csv"))).isEqualTo(Files.readAllBytes(ours));
    }

    @Test
    void aFileOfCorrectionsKeepsItsBytesUntilItNamesAnErasedAccount() throws IOException {
        String json = "{ \"corrections\": [ {\"account\": \"@cata\", \"region\": \"CL-AP\"} ], \"by\": \"the desk\" }";
        String key = Uploads.key("e", EventFile.CORRECTIONS.fileName());
        try (var update = new EventUpdate(site, "e")) {
            update.add(Files.writeString(folder.resolve(EventFile.CORRECTIONS.fileName()), json))
                    .run(QUIET);
        }

        Erasure.run(site, "e", "@beto");
        assertThat(bucket.read(key)).asString(StandardCharsets.UTF_8).isEqualTo(json);

        Erasure.run(site, "e", "@cata");
        assertThat(bucket.read(key)).asString(StandardCharsets.UTF_8).doesNotContain("cata");
    }

    @Test
    void anErasureClearsATableThatAColleagueStoredJustBeforeItsList() {
        String accounts = Uploads.key("e", "accounts.csv");
        ObjectStore overtaken = watched(ObjectStore.class, bucket, (method, args) -> {
            if (method.equals("update") && args[0].equals(Uploads.key("e", "erased.txt"))) {
                bucket.write(accounts, "handle,region\nbeto,Talca\ncata,Arica\n".getBytes(StandardCharsets.UTF_8));
            }
        });

        eraseBeto(overtaken);

        assertThat(bucket.read(accounts))
                .asString(StandardCharsets.UTF_8)
                .contains("cata")
                .doesNotContain("beto");
    }

    @Test
    void anErasureOutlastsATableThatIsReplacedAsItIsRead() {
        String accounts = Uploads.key("e", "accounts.csv");
        bucket.write(accounts, "handle,region\nbeto,Talca\n".getBytes(StandardCharsets.UTF_8));
        ObjectStore.Entry first = bucket.find(accounts).orElseThrow();

        eraseBeto(watched(ObjectStore.class, bucket, (method, args) -> {
            if (method.equals("read") && args[0].equals(first)) {
                bucket.write(accounts, "handle,region\nbeto,Talca\ncata,Arica\n".getBytes(StandardCharsets.UTF_8));
                throw new Missing(accounts);
            }
        }));

        assertThat(bucket.read(accounts))
                .asString(StandardCharsets.UTF_8)
                .contains("cata")
                .doesNotContain("beto");
    }

    private void eraseBeto(ObjectStore uploads) {
        Stores own = site.stores();
        var stores = new Stores(uploads, own.work(), own.coordinator(), own.queues(), own.workspace());
        Erasure.run(
                (Site) Proxy.newProxyInstance(
                        Site.class.getClassLoader(),
                        new Class<?>[] {Site.class},
                        (self, method, args) -> method.getName().equals("stores") ? stores : method.invoke(site, args)),
                "e",
                "@beto");
    }

    /** The site, on which the colleague acts after a run has checked its files and before it stores them. */
    private Site overtakenBy(IORunnable colleague) {
        return watched(Site.class, site, (method, args) -> {
            if (method.equals("prepare")) {
                colleague.run();
            }
        });
    }

    private static <T> T watched(Class<T> type, T target, IOBiConsumer<String, Object[]> before) {
        return type.cast(Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, (self, method, args) -> {
            before.accept(method.getName(), args);
            return method.invoke(target, args);
        }));
    }
}
