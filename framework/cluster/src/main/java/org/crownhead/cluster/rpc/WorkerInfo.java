package org.crownhead.cluster.rpc;

import java.util.Map;
import org.apache.ignite.cluster.ClusterNode;
import org.crownhead.provenance.CrownheadVersion;
import org.crownhead.text.Printable;

/**
 * A worker's description, published as Ignite node attributes so that every version can read it.
 *
 * @param name the value of its games' {@code Worker} tag
 * @param version its {@link #OWN_VERSION}
 * @param slots how many games it plays at once
 */
public record WorkerInfo(String name, String version, int slots) {
    /**
     * What a match and its workers must have in common. Every release compares this text, so with the protocol's number
     * in it even one that knows of no protocols refuses. The number must change with any {@link Message}.
     */
    public static final String OWN_VERSION = CrownheadVersion.CURRENT + " (protocol 4)";

    private static final String NAME = "crownhead.name";
    private static final String VERSION = "crownhead.version";
    private static final String SLOTS = "crownhead.slots";

    public static WorkerInfo of(ClusterNode node) {
        Object name = node.attribute(NAME);
        Object version = node.attribute(VERSION);
        Object slots = node.attribute(SLOTS);
        return new WorkerInfo(
                Printable.excerpt(String.valueOf(name)),
                Printable.excerpt(String.valueOf(version)),
                slots instanceof Integer number ? number : 1);
    }

    public Map<String, Object> attributes() {
        return Map.of(NAME, name, VERSION, version, SLOTS, slots);
    }

    public String describeSlots() {
        return slots == 1 ? "1 game at a time" : slots + " games at once";
    }
}
