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
import org.crownhead.cluster.config.ClusterKeys;
import org.crownhead.cluster.config.WorkerAddress;
import org.crownhead.cluster.dispatch.LeastLoadBalancer;
import org.crownhead.cluster.dispatch.WorkerLoads;
import org.crownhead.cluster.rpc.RemoteCallTask;
import org.crownhead.cluster.rpc.WorkerInfo;
import org.crownhead.text.Printable;
import org.jspecify.annotations.Nullable;

/** Configures Ignite as a compute grid with mutual TLS, fixed addresses and no console output. */
final class NodeConfiguration {

    /** Allows for a machine with every core busy. A process that dies is detected much sooner. */
    private static final long FAILURE_DETECTION_MILLIS = 20_000;

    private static final long JOIN_TIMEOUT_MILLIS = 120_000;
    private static final int NO_PORT = -1;
    private static final int RETRY_MILLIS = 500;
    private static final int SYSTEM_THREADS = 2;
    private static final long REGION_BYTES = 20L << 20;

    /** A thread that answers a killed match blocks until the failure is detected, so each slot has a spare. */
    private static final int THREADS_PER_SLOT = 2;

    /** A worker that stops waits for such a thread too, unless cancelling its job interrupts it at once. */
    private static final Map<String, String> PROMPT_CANCELLATION = Map.of("computeJobWorkerInterruptTimeout", "0");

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
    NodeConfiguration(ClusterFolder folder, InetAddress local, Path workFolder, Notices notices) {
        PROPERTIES.forEach(System::setProperty);
        System.setProperty("IGNITE_LOCAL_HOST", local.getHostAddress());
        SSLContext keys = mutualTls(folder.keys());
        discovery = new TcpDiscoverySpi()
                .setIpFinder(new TcpDiscoveryVmIpFinder()
                        .setAddresses(folder.settings().hosts().stream()
                                .map(WorkerAddress::toString)
                                .toList()))
                .setReconnectDelay(RETRY_MILLIS);
        communication = new TcpCommunicationSpi().setSelectorsCount(SYSTEM_THREADS);
        ignite = new IgniteConfiguration()
                .setIgniteInstanceName("crownhead-" + UUID.randomUUID())
                .setLocalHost(local.getHostAddress())
                .setDiscoverySpi(discovery)
                .setCommunicationSpi(communication)
                .setSslContextFactory(() -> keys)
                .setPeerClassLoadingEnabled(false)
                .setConnectorConfiguration(null)
                .setClientConnectorConfiguration(null)
                // By default a node publishes its whole environment to the others.
                .setIncludeProperties()
                .setMetricExporterSpi(new NoopMetricExporterSpi())
                .setMetricsLogFrequency(0)
                .setGridLogger(new WarningLogger(notices.diagnostics()))
                // Nothing is written to the home, which cannot change while a JVM lives.
                .setIgniteHome(System.getProperty("java.io.tmpdir"))
                .setWorkDirectory(workFolder.toString())
                .setFailureHandler(new StopNodeFailureHandler())
                .setFailureDetectionTimeout(FAILURE_DETECTION_MILLIS)
                .setClientFailureDetectionTimeout(FAILURE_DETECTION_MILLIS)
                .setStripedPoolSize(SYSTEM_THREADS)
                .setDataStreamerThreadPoolSize(1);
    }

    /** Configures a server node, which listens on exactly the two ports of its address. */
    IgniteConfiguration forWorker(WorkerAddress address, WorkerInfo info) {
        discovery.setLocalPort(address.port()).setLocalPortRange(0).setJoinTimeout(JOIN_TIMEOUT_MILLIS);
        communication.setLocalPort(address.gamePort()).setLocalPortRange(0);
        DataRegionConfiguration unused =
                new DataRegionConfiguration().setInitialSize(REGION_BYTES).setMaxSize(REGION_BYTES);
        return ignite.setUserAttributes(info.attributes())
                .setDistributedPropertiesDefaultValues(PROMPT_CANCELLATION)
                .setExecutorConfiguration(new ExecutorConfiguration(RemoteCallTask.GAME_EXECUTOR)
                        .setSize(THREADS_PER_SLOT * info.slots()))
                .setIncludeEventTypes(EventType.EVT_NODE_LEFT, EventType.EVT_NODE_FAILED)
                .setDataStorageConfiguration(new DataStorageConfiguration().setDefaultDataRegionConfiguration(unused));
    }

    /** Configures a client node, which opens no port and keeps retrying discovery. */
    IgniteConfiguration forClient(WorkerLoads loads) {
        discovery.setJoinTimeout(0);
        communication.setForceClientToServerConnections(true).setLocalPort(NO_PORT);
        return ignite.setClientMode(true).setLoadBalancingSpi(new LeastLoadBalancer(loads));
    }

    private static SSLContext mutualTls(SSLContext keys) {
        SSLParameters parameters = new SSLParameters();
        parameters.setProtocols(new String[] {ClusterKeys.PROTOCOL});
        parameters.setNeedClientAuth(true);
        return new SSLContextWrapper(keys, parameters);
    }

    /** Passes on Ignite's warnings and errors, and drops the rest of its log. */
    private static final class WarningLogger extends NullLogger {
        private final Consumer<String> lines;

        WarningLogger(Consumer<String> lines) {
            this.lines = lines;
        }

        @Override
        public void warning(String message, @Nullable Throwable cause) {
            // With JMX off, Ignite still tries to export its system views, and logs each failure.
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
