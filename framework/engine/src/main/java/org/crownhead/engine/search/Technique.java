package org.crownhead.engine.search;

import java.util.Arrays;
import java.util.EnumSet;
import java.util.Locale;
import java.util.Set;
import org.crownhead.game.Position;
import org.crownhead.game.Variant;
import org.crownhead.spi.Board;

/** The refinements of plain alpha-beta, each of which can be switched off to measure what it is worth. */
public enum Technique {
    /** Proves later moves worse with a null window, which is cheaper than finding their scores. */
    PVS,
    /** Begins each iteration in a narrow window round the last score. */
    ASPIRATION,
    /** Tries first the quiet moves that have refuted others, anywhere and after the same move. */
    HISTORY,
    /** Adds to a quiet move's history by how much it raises the estimate. */
    SWING,
    /** Searches late quiet moves less deeply, unless they prove good, and so positions that are new to the table. */
    REDUCTIONS,
    /** Near the leaves, trusts an estimate far outside the window, and skips moves that are late or reckless. */
    FUTILITY,
    /** Gives up a line in which even passing keeps the advantage, where the variant calls that sound. */
    NULL_MOVE,
    /** Spends no depth on a position with only one move. */
    EXTENSIONS,
    /** Spends no depth on a remembered move when a shallow search finds every other move clearly worse. */
    SINGULAR,
    /** Shifts an estimate by what searches have found in positions with some of the same pieces on the same squares. */
    CORRECTION;

    /** Returns those that gain in games like this one: some do not where all the pieces start out alike. */
    public static Set<Technique> suiting(Variant<?> variant) {
        long worths = Arrays.stream(Position.start(variant).pieces())
                .filter(piece -> piece != Board.EMPTY)
                .map(variant.heuristics()::pieceValue)
                .distinct()
                .count();
        return worths > 1 ? EnumSet.allOf(Technique.class) : EnumSet.complementOf(EnumSet.of(SWING, CORRECTION));
    }

    /** Returns the name by which a setting calls it. */
    public String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
