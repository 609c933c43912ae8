package hinterland.standins;

import static java.nio.charset.StandardCharsets.UTF_8;

import hinterland.base.Json;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.time.Clock;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.function.Function;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.util.Callback;
import org.eclipse.jetty.util.Fields;
import org.eclipse.jetty.util.component.LifeCycle;
import org.eclipse.jetty.websocket.api.Session;
import org.eclipse.jetty.websocket.server.ServerUpgradeRequest;
import org.eclipse.jetty.websocket.server.ServerUpgradeResponse;
import org.eclipse.jetty.websocket.server.WebSocketUpgradeHandler;
import org.jspecify.annotations.Nullable;

/** Serves both networks on one port of loopback, and can be told to fail. */
public final class StandIns implements AutoCloseable {
    private final StandInBluesky bluesky;
    private final StandInMastodon mastodon;
    private final Server jetty = new Server(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
    private final Set<Session> listeners = ConcurrentHashMap.newKeySet();
    private volatile Function<Request, Optional<StandInAnswer>> interference = request -> Optional.empty();

    public StandIns(Clock clock) {
        bluesky = new StandInBluesky(clock);
        mastodon = new StandInMastodon(clock);
        WebSocketUpgradeHandler stream = WebSocketUpgradeHandler.from(jetty, sockets -> {
            sockets.setIdleTimeout(Duration.ZERO); // unlike the network, it is silent through a long build
            sockets.addMapping("/xrpc/network.bsky.jetstream.subscribeEvents", this::subscribe);
        });
        stream.setHandler(new Handler.Abstract() {
            @Override
            public boolean handle(Request request, Response response, Callback done) {
                send(interference.apply(request).orElseGet(() -> answer(request)), response, done);
                return true;
            }
        });
        jetty.setHandler(stream);
        LifeCycle.start(jetty);
    }

    /** Prints the variables, and then posts each line of its input as a new person of Temuco would. */
    public static void main(String[] args) {
        try (var networks = new StandIns(Clock.systemUTC())) {
            networks.bluesky.keepBusy();
            System.out.println(new String(Json.bytes(networks.variables()), UTF_8));
            new BufferedReader(new InputStreamReader(System.in, UTF_8))
                    .lines()
                    .forEach(text -> networks.bluesky.post(networks.bluesky.person("Vivo en Temuco"), text));
        }
    }

    public StandInBluesky bluesky() {
        return bluesky;
    }

    public StandInMastodon mastodon() {
        return mastodon;
    }

    /** Those that point a collector here. */
    public Map<String, String> variables() {
        String address = "://127.0.0.1:" + jetty.getURI().getPort();
        return Map.of(
                "HINTERLAND_JETSTREAM",
                "ws" + address,
                "HINTERLAND_BLUESKY_API",
                "http" + address,
                "HINTERLAND_MASTODON",
                "http" + address);
    }

    /** Has every request go to that function first, which may answer it. */
    public void interfere(Function<Request, Optional<StandInAnswer>> first) {
        interference = first;
    }

    public void dropConnections() {
        listeners.forEach(Session::disconnect);
    }

    private StandInAnswer answer(Request request) {
        String path = request.getHttpURI().getDecodedPath();
        Fields query = Request.extractQueryParameters(request);
        return path.startsWith("/xrpc/")
                ? bluesky.answer(path.replace("/xrpc/", ""), query)
                : mastodon.answer(path.replace("/api/v1/", ""), query);
    }

    private static void send(StandInAnswer answer, Response response, Callback done) {
        response.setStatus(answer.status());
        answer.headers().forEach(response.getHeaders()::put);
        response.write(true, ByteBuffer.wrap(Json.bytes(answer.body())), done);
    }

    private @Nullable Object subscribe(ServerUpgradeRequest request, ServerUpgradeResponse response, Callback done) {
        long cursor = Long.parseLong(Request.extractQueryParameters(request).getValue("cursor"));
        Optional<StandInAnswer> refusal = interference
                .apply(request)
                .or(() -> Optional.of(new StandInAnswer(400, Map.of("error", "CursorTooOld")))
                        .filter(any -> !StandInBluesky.isTime(cursor) && bluesky.tooOld(cursor)));
        if (refusal.isPresent()) {
            send(refusal.get(), response, done);
            return null;
        }
        response.setAcceptedSubProtocol("xrpc.v1.json");
        return new Subscription(cursor);
    }

    /** Jetty calls only a public class. */
    public final class Subscription implements Session.Listener.AutoDemanding {
        private final long cursor;

        Subscription(long cursor) {
            this.cursor = cursor;
        }

        @Override
        public void onWebSocketOpen(Session session) {
            listeners.add(session);
            jetty.getThreadPool().execute(() -> {
                try {
                    if (bluesky.tooOld(cursor)) {
                        write(session, StandInBluesky.outdatedCursor());
                    }
                    for (long next = bluesky.sequenceAt(cursor); session.isOpen(); ) {
                        Optional<String> frame = bluesky.frame(next);
                        if (frame.isPresent()) {
                            write(session, frame.get());
                            next++;
                        }
                    }
                } catch (InterruptedException | ExecutionException gone) {
                    session.disconnect();
                } finally {
                    listeners.remove(session);
                }
            });
        }

        private static void write(Session session, String frame) throws InterruptedException, ExecutionException {
            org.eclipse.jetty.websocket.api.Callback.Completable.with(done -> session.sendText(frame, done))
                    .get();
        }
    }

    @Override
    public void close() {
        LifeCycle.stop(jetty);
    }
}
