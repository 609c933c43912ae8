package hinterland.server;

import static java.util.Objects.requireNonNullElse;

import hinterland.api.Api;
import hinterland.api.Request;
import hinterland.api.Response;
import hinterland.site.Progress;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Pattern;
import org.eclipse.jetty.http.HttpURI;
import org.eclipse.jetty.http.UriCompliance;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.util.Callback;
import org.eclipse.jetty.util.component.LifeCycle;

/** Serves the API to this machine alone. A client that stalls holds no thread, and is dropped after a while. */
public final class LocalServer implements AutoCloseable {
    private static final String LOOPBACK = "127.0.0.1";

    /** Any other name reached us through a DNS record that some web page controls. */
    private static final Pattern OWN_HOST = Pattern.compile("(?i)(localhost|127\\.0\\.0\\.1|\\[::1])(:[0-9]+)?");

    private static final int BACKLOG = 256;
    private static final int LARGEST_HEADER_BYTES = 1 << 16;
    private static final Duration PATIENCE = Duration.ofSeconds(30);

    private final Api api;
    private final Progress progress;
    private final Server jetty = new Server();
    private final ServerConnector connector = new ServerConnector(jetty, new HttpConnectionFactory(configuration()));

    /** Starts at once, or throws {@link IOException} if the port cannot be had. Port 0 stands for any free one. */
    public LocalServer(Api api, int port, Progress progress) throws IOException {
        this.api = api;
        this.progress = progress;
        connector.setHost(LOOPBACK);
        connector.setPort(port);
        connector.setAcceptQueueSize(BACKLOG);
        connector.setIdleTimeout(PATIENCE.toMillis());
        connector.open();
        jetty.addConnector(connector);
        jetty.setHandler(new ApiHandler());
        LifeCycle.start(jetty);
    }

    private static HttpConfiguration configuration() {
        var http = new HttpConfiguration();
        http.setSendServerVersion(false);
        http.setRequestHeaderSize(LARGEST_HEADER_BYTES);
        // An event's name may hold % or ;. The API decodes each segment itself, and no path leads to a file.
        http.setUriCompliance(UriCompliance.LEGACY);
        return http;
    }

    public String address() {
        return "http://" + LOOPBACK + ":" + connector.getLocalPort();
    }

    private final class ApiHandler extends Handler.Abstract {
        @Override
        public boolean handle(
                org.eclipse.jetty.server.Request in, org.eclipse.jetty.server.Response out, Callback done) {
            Map<String, String> headers = new HashMap<>();
            in.getHeaders()
                    .forEach(field -> headers.merge(
                            field.getLowerCaseName(), field.getValue(), (first, next) -> first + "," + next));
            HttpURI uri = in.getHttpURI();
            Response response =
                    answer(new Request(in.getMethod(), uri.getPath(), requireNonNullElse(uri.getQuery(), ""), headers));
            out.setStatus(response.status());
            response.headers().forEach(out.getHeaders()::put);
            out.write(true, ByteBuffer.wrap(response.body()), done);
            return true;
        }
    }

    private Response answer(Request request) {
        if (!OWN_HOST.matcher(request.headers().getOrDefault("host", "")).matches()) {
            return Response.problem(421, "Misdirected Request", "This server answers only to localhost.", "Host");
        }
        try {
            return api.answer(request);
        } catch (RuntimeException e) {
            progress.say("Could not answer a request: " + e);
            return Response.problem(503, "Service Unavailable", "The store could not be read. Try again.", null);
        }
    }

    @Override
    public void close() {
        LifeCycle.stop(jetty);
    }
}
