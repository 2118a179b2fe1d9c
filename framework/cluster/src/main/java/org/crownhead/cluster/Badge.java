package org.crownhead.cluster;

import java.util.Map;
import java.util.Objects;
import org.apache.ignite.cluster.ClusterNode;
import org.crownhead.text.Printable;

/**
 * What a worker tells the cluster of itself. It travels as Ignite's attributes, which every version can read.
 *
 * @param name the name that its games record
 * @param version its version of Crownhead
 * @param slots how many games it plays at once
 */
record Badge(String name, String version, int slots) {
    /** Classes that are not run from a jar have no version. */
    static final String OWN_VERSION =
            Objects.requireNonNullElse(Badge.class.getPackage().getImplementationVersion(), "unreleased");

    private static final String NAME = "crownhead.name";
    private static final String VERSION = "crownhead.version";
    private static final String SLOTS = "crownhead.slots";

    static Badge of(ClusterNode node) {
        Object name = node.attribute(NAME);
        Object version = node.attribute(VERSION);
        Object slots = node.attribute(SLOTS);
        return new Badge(
                Printable.excerpt(String.valueOf(name)),
                Printable.excerpt(String.valueOf(version)),
                slots instanceof Integer number ? number : 1);
    }

    Map<String, Object> attributes() {
        return Map.of(NAME, name, VERSION, version, SLOTS, slots);
    }

    String slotsInWords() {
        return slots == 1 ? "1 game at a time" : slots + " games at once";
    }
}
