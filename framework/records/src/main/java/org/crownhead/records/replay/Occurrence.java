package org.crownhead.records.replay;

import org.jspecify.annotations.Nullable;

/**
 * A place in a game's main line.
 *
 * @param plies how many of its plies come before
 * @param move what was played there, as the variant writes it; null at the game's end
 */
public record Occurrence(int plies, @Nullable String move) {}
