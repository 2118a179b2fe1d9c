package org.crownhead.cluster;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.UnknownHostException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.crownhead.text.BadInputException;
import org.crownhead.text.Printable;

/**
 * Where a worker listens: on {@code port} for the cluster's membership, and on {@link #gamePort} for games.
 *
 * @param host a name, an IPv4 address, or an IPv6 address in brackets
 */
record Address(String host, int port) {
    private static final int GAME_PORT_OFFSET = 100;
    private static final int HIGHEST_PORT = 65_535 - GAME_PORT_OFFSET;

    /** Ignite takes no port below this. */
    private static final int LOWEST_PORT = 1024;

    private static final Pattern FORM = Pattern.compile("([\\w.-]{1,253}|\\[[\\p{XDigit}:.]{2,45}]):(\\d{1,9})");
    private static final Pattern EVERY_INTERFACE = Pattern.compile("[0.:\\[\\]]+");

    static Address parse(String text) {
        Matcher parts = FORM.matcher(text.strip());
        if (!parts.matches()) {
            throw refuse(text, "write HOST:PORT, as in 127.0.0.1:47500");
        }
        int port = Integer.parseInt(parts.group(2));
        if (port < LOWEST_PORT || port > HIGHEST_PORT) {
            throw refuse(text, "the port must be from " + LOWEST_PORT + " to " + HIGHEST_PORT);
        }
        if (EVERY_INTERFACE.matcher(parts.group(1)).matches()) {
            throw refuse(text, "name the address by which the other machines reach this one");
        }
        return new Address(parts.group(1), port);
    }

    int gamePort() {
        return port + GAME_PORT_OFFSET;
    }

    boolean sharesPortWith(Address other) {
        return host.equalsIgnoreCase(other.host)
                && (port == other.port || port == other.gamePort() || gamePort() == other.port);
    }

    InetAddress resolve() throws UnknownHostException {
        return InetAddress.getAllByName(host)[0];
    }

    /** Returns whether this is an address of this machine, with both its ports free. */
    boolean isVacant() {
        try {
            new ServerSocket(gamePort(), 1, resolve()).close();
            new ServerSocket(port, 1, resolve()).close();
            return true;
        } catch (IOException e) {
            return false;
        }
    }

    private static BadInputException refuse(String text, String why) {
        return new BadInputException("bad address \"" + Printable.excerpt(text) + "\": " + why);
    }

    @Override
    public String toString() {
        return host + ":" + port;
    }
}
