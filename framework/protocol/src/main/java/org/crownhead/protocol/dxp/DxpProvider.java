package org.crownhead.protocol.dxp;

import java.util.Optional;
import java.util.OptionalLong;
import org.crownhead.game.Variant;
import org.crownhead.player.Player;
import org.crownhead.player.Settings;
import org.crownhead.protocol.client.EngineConnection;
import org.crownhead.protocol.client.EngineProgram;
import org.crownhead.protocol.client.EngineTimeouts;
import org.crownhead.protocol.client.ExternalEngineProvider;
import org.crownhead.text.BadInputException;

/** The player {@code dxp}: an engine that listens for DXP, and that is started first if {@code cmd} names it. */
public final class DxpProvider implements ExternalEngineProvider {
    /** Stands for the port among the program's arguments. */
    private static final String PORT = "{port}";

    private static final int MAX_CONNECTIONS = 1000;

    @Override
    public String kind() {
        return "dxp";
    }

    @Override
    public boolean isReplaceable() {
        return true;
    }

    @Override
    public Player create(Variant<?> variant, Settings settings) {
        DxpNotation notation = new DxpNotation(variant);
        EngineTimeouts timeouts = EngineTimeouts.read(settings);
        OptionalLong port = settings.number("port", 1, DxpAddress.MAX_PORT);
        DxpAddress address = DxpAddress.of(
                settings.text("host").orElse(DxpAddress.LOOPBACK), (int) port.orElse(DxpAddress.USUAL_PORT));
        if (settings.text("cmd").isEmpty()) {
            int connections =
                    (int) settings.number("connections", 1, MAX_CONNECTIONS).orElse(1);
            DxpEngine engine = connect(AddressLease.of(address, connections), Optional.empty(), timeouts);
            return new DxpPlayer(engine, notation, timeouts, connections);
        }
        EngineProgram program = EngineProgram.read(settings);
        boolean picksPort = port.isEmpty() && settings.text("args").orElse("").contains(PORT);
        AddressLease lease = picksPort ? AddressLease.ofFreePort(address) : AddressLease.of(address, 1);
        DxpEngine engine = connect(lease, Optional.of(program), timeouts);
        return new DxpPlayer(engine, notation, timeouts, picksPort ? Integer.MAX_VALUE : 1);
    }

    private static DxpEngine connect(AddressLease lease, Optional<EngineProgram> program, EngineTimeouts timeouts) {
        Optional<EngineConnection> process = Optional.empty();
        boolean succeeded = false;
        try {
            if (program.isPresent()) {
                lease.requireFree();
                String port = Integer.toString(lease.address().socket().getPort());
                process =
                        Optional.of(new EngineConnection(program.get().replacing(PORT, port), timeouts.replyTimeout()));
            }
            DxpEngine engine = new DxpEngine(lease, process, timeouts.replyTimeout());
            succeeded = true;
            return engine;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new BadInputException("interrupted while connecting to " + lease.address(), e);
        } finally {
            if (!succeeded) {
                process.ifPresent(EngineConnection::close);
                lease.close();
            }
        }
    }
}
