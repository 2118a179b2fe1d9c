package org.crownhead.cluster;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.security.cert.CertificateException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import javax.net.ssl.SSLSocket;
import org.crownhead.text.BadInputException;

/**
 * Tries a handshake with each host before Ignite does. To Ignite a host with other keys is just one that does not
 * answer: it would wait for ever, or found a second cluster beside the first.
 */
final class Scout {
    private static final int CONNECT_MILLIS = 2_000;
    private static final int HANDSHAKE_MILLIS = 10_000;
    private static final int BETWEEN_LOOKS_MILLIS = 500;

    private sealed interface Answer {}

    private record Ours(InetAddress reachedFrom) implements Answer {}

    private record Foreign(Address host) implements Answer {}

    private record Silent() implements Answer {}

    private final ClusterFolder folder;
    private final Notices notices;

    Scout(ClusterFolder folder, Notices notices) {
        this.folder = folder;
        this.notices = notices;
    }

    /**
     * Returns the address of this machine from which a worker was reached, if one was.
     *
     * @throws BadInputException if every host that answers has other keys
     */
    Optional<InetAddress> look() {
        Executor threadEach = work -> new Thread(work, "cluster scout").start();
        List<CompletableFuture<Answer>> asked = folder.settings().hosts().stream()
                .map(host -> CompletableFuture.supplyAsync(() -> greet(host), threadEach))
                .toList();
        Optional<InetAddress> own =
                answers(asked, Ours.class).stream().map(Ours::reachedFrom).findFirst();
        String foreign = answers(asked, Foreign.class).stream()
                .map(answer -> answer.host().toString())
                .collect(Collectors.joining(", "));
        if (!foreign.isEmpty()) {
            String problem = "the keys at " + foreign + " are not those in " + folder.path()
                    + ": every machine needs a copy of the same " + ClusterFolder.KEYS;
            if (own.isEmpty()) {
                throw new BadInputException("cannot join the cluster: " + problem);
            }
            notices.warn(problem);
        }
        return own;
    }

    /** Looks until a worker answers, saying so if none does at first. */
    InetAddress await() throws InterruptedException {
        return awaitUntil(new CountDownLatch(1)).orElseThrow();
    }

    /** Looks until a worker answers or the latch opens. */
    Optional<InetAddress> awaitUntil(CountDownLatch givenUp) throws InterruptedException {
        Optional<InetAddress> own = look();
        if (own.isEmpty()) {
            notices.warn("no worker answers at " + folder.settings().hostList() + "; waiting for one");
        }
        while (own.isEmpty() && !givenUp.await(BETWEEN_LOOKS_MILLIS, TimeUnit.MILLISECONDS)) {
            own = look();
        }
        return own;
    }

    private static <A extends Answer> List<A> answers(List<CompletableFuture<Answer>> asked, Class<A> kind) {
        return asked.stream()
                .map(CompletableFuture::join)
                .filter(kind::isInstance)
                .map(kind::cast)
                .toList();
    }

    private Answer greet(Address host) {
        try (SSLSocket socket = (SSLSocket) folder.keys().getSocketFactory().createSocket()) {
            socket.connect(new InetSocketAddress(host.resolve(), host.port()), CONNECT_MILLIS);
            socket.setSoTimeout(HANDSHAKE_MILLIS);
            socket.startHandshake();
            return new Ours(socket.getLocalAddress());
        } catch (IOException e) {
            return e.getCause() instanceof CertificateException ? new Foreign(host) : new Silent();
        }
    }
}
