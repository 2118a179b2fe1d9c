package org.crownhead.cluster;

import java.net.InetAddress;
import java.nio.file.Path;
import java.util.Map;
import java.util.UUID;
import java.util.function.Consumer;
import javax.management.MBeanRegistrationException;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLParameters;
import org.apache.ignite.configuration.DataRegionConfiguration;
import org.apache.ignite.configuration.DataStorageConfiguration;
import org.apache.ignite.configuration.ExecutorConfiguration;
import org.apache.ignite.configuration.IgniteConfiguration;
import org.apache.ignite.events.EventType;
import org.apache.ignite.failure.StopNodeFailureHandler;
import org.apache.ignite.logger.NullLogger;
import org.apache.ignite.spi.communication.tcp.TcpCommunicationSpi;
import org.apache.ignite.spi.discovery.tcp.TcpDiscoverySpi;
import org.apache.ignite.spi.discovery.tcp.ipfinder.vm.TcpDiscoveryVmIpFinder;
import org.apache.ignite.spi.metric.noop.NoopMetricExporterSpi;
import org.apache.ignite.ssl.SSLContextWrapper;
import org.crownhead.text.Printable;
import org.jspecify.annotations.Nullable;

/** Sets Ignite up as a compute grid that speaks only mutual TLS, only where it is told to, and prints nothing. */
final class NodeConfiguration {
    /** The name of the pool in which a worker plays, so that nothing else waits behind a game. */
    static final String GAME_THREADS = "games";

    /** Long enough for a machine whose every core is playing. A process that dies is noticed much sooner. */
    private static final long SILENCE_MILLIS = 20_000;

    private static final long JOIN_MILLIS = 120_000;
    private static final int NO_PORT = -1;
    private static final int RETRY_MILLIS = 500;
    private static final int HOUSEKEEPING_THREADS = 2;
    private static final long REGION_BYTES = 20L << 20;

    /** Ignite takes these only as system properties. */
    private static final Map<String, String> PROPERTIES = Map.of(
            "IGNITE_UPDATE_NOTIFIER", "false",
            "IGNITE_MBEANS_DISABLED", "true",
            "IGNITE_NO_SHUTDOWN_HOOK", "true",
            "IGNITE_NO_ASCII", "true",
            "IGNITE_QUIET", "false",
            "IGNITE_PERFORMANCE_SUGGESTIONS_DISABLED", "true",
            "IGNITE_DUMP_THREADS_ON_FAILURE", "false",
            "IGNITE_JVM_PAUSE_DETECTOR_DISABLED", "true",
            "IGNITE_IGNORE_LOCAL_HOST_NAME", "true");

    private final IgniteConfiguration ignite;
    private final TcpDiscoverySpi discovery;
    private final TcpCommunicationSpi communication;

    /** Must run before any other use of Ignite, which reads some of its properties as its classes load. */
    NodeConfiguration(ClusterFolder folder, InetAddress own, Path scratch, Notices notices) {
        PROPERTIES.forEach(System::setProperty);
        System.setProperty("IGNITE_LOCAL_HOST", own.getHostAddress());
        SSLContext keys = mutual(folder.keys());
        discovery = new TcpDiscoverySpi()
                .setIpFinder(new TcpDiscoveryVmIpFinder()
                        .setAddresses(folder.settings().hosts().stream()
                                .map(Address::toString)
                                .toList()))
                .setReconnectDelay(RETRY_MILLIS);
        communication = new TcpCommunicationSpi().setSelectorsCount(HOUSEKEEPING_THREADS);
        ignite = new IgniteConfiguration()
                .setIgniteInstanceName("crownhead-" + UUID.randomUUID())
                .setLocalHost(own.getHostAddress())
                .setDiscoverySpi(discovery)
                .setCommunicationSpi(communication)
                .setSslContextFactory(() -> keys)
                .setPeerClassLoadingEnabled(false)
                .setConnectorConfiguration(null)
                .setClientConnectorConfiguration(null)
                // By default a node shows the others its whole environment.
                .setIncludeProperties()
                .setMetricExporterSpi(new NoopMetricExporterSpi())
                .setMetricsLogFrequency(0)
                .setGridLogger(new Diagnostics(notices.diagnostics()))
                // Nothing is written to the home, which cannot change while a JVM lives.
                .setIgniteHome(System.getProperty("java.io.tmpdir"))
                .setWorkDirectory(scratch.toString())
                .setFailureHandler(new StopNodeFailureHandler())
                .setFailureDetectionTimeout(SILENCE_MILLIS)
                .setClientFailureDetectionTimeout(SILENCE_MILLIS)
                .setStripedPoolSize(HOUSEKEEPING_THREADS)
                .setDataStreamerThreadPoolSize(1);
    }

    /** A worker is a server, on exactly the two ports of its address. */
    IgniteConfiguration forWorker(Address address, Badge badge) {
        discovery.setLocalPort(address.port()).setLocalPortRange(0).setJoinTimeout(JOIN_MILLIS);
        communication.setLocalPort(address.gamePort()).setLocalPortRange(0);
        DataRegionConfiguration unused =
                new DataRegionConfiguration().setInitialSize(REGION_BYTES).setMaxSize(REGION_BYTES);
        return ignite.setUserAttributes(badge.attributes())
                .setExecutorConfiguration(new ExecutorConfiguration(GAME_THREADS).setSize(badge.slots()))
                .setIncludeEventTypes(EventType.EVT_NODE_LEFT, EventType.EVT_NODE_FAILED)
                .setDataStorageConfiguration(new DataStorageConfiguration().setDefaultDataRegionConfiguration(unused));
    }

    /** A match is a client that listens nowhere, and looks for workers for as long as it runs. */
    IgniteConfiguration forMatch(Loads loads) {
        discovery.setJoinTimeout(0);
        communication.setForceClientToServerConnections(true).setLocalPort(NO_PORT);
        return ignite.setClientMode(true).setLoadBalancingSpi(new Balancer(loads));
    }

    private static SSLContext mutual(SSLContext keys) {
        SSLParameters parameters = new SSLParameters();
        parameters.setProtocols(new String[] {ClusterKeys.PROTOCOL});
        parameters.setNeedClientAuth(true);
        return new SSLContextWrapper(keys, parameters);
    }

    /** Passes on Ignite's warnings and errors, and drops the rest of its log. */
    private static final class Diagnostics extends NullLogger {
        private final Consumer<String> lines;

        Diagnostics(Consumer<String> lines) {
            this.lines = lines;
        }

        @Override
        public void warning(String message, @Nullable Throwable cause) {
            // With JMX off, Ignite still tries to export each of its views, and complains.
            if (!(cause instanceof MBeanRegistrationException)) {
                lines.accept(Printable.line("Ignite: " + message + (cause == null ? "" : " (" + cause + ")")));
            }
        }

        @Override
        public void warning(String message) {
            warning(message, null);
        }

        @Override
        public void error(String message) {
            warning(message, null);
        }

        @Override
        public void error(String message, @Nullable Throwable cause) {
            warning(message, cause);
        }
    }
}
