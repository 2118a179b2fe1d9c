package org.crownhead.arena.schedule;

/** Who meets whom. */
public enum Format {
    /** Every player meets every other. */
    ROUND_ROBIN,
    /** The first player meets each of the others. */
    GAUNTLET
}
