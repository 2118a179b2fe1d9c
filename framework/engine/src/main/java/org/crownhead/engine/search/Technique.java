package org.crownhead.engine.search;

import java.util.Arrays;
import java.util.EnumSet;
import java.util.Locale;
import java.util.Set;
import org.crownhead.game.Position;
import org.crownhead.game.Variant;
import org.crownhead.spi.Board;

/** The search techniques that the setting {@code without} can switch off, to measure them. */
public enum Technique {
    /** Principal variation search: a null window refutes later moves more cheaply than a full one. */
    PVS,

    /** Aspiration windows: a narrow window around the last iteration's score gives more cutoffs. */
    ASPIRATION,

    /** The history heuristic and continuation history: quiet moves that caused cutoffs are tried first. */
    HISTORY,

    /** Static eval history: quiet moves that raised the static eval are tried earlier. */
    SWING,

    /** Late move reductions and internal iterative reduction. */
    REDUCTIONS,

    /** Reverse futility, futility, late move, history, SEE and delta pruning. */
    FUTILITY,

    /** Razoring: near the horizon, a position far below alpha gets only a quiescence search. Needs {@link #FUTILITY}. */
    RAZORING,

    /** Null move pruning, where the variant allows it. */
    NULL_MOVE,

    /** The one-reply extension. */
    EXTENSIONS,

    /** Singular extensions and multi-cut. */
    SINGULAR,

    /** Correction history: the static eval is shifted by its past error in positions with some of the same pieces. */
    CORRECTION;

    /** Returns the techniques for a variant. Some gain only where the starting pieces differ in value, or only where they do not. */
    public static Set<Technique> defaultsFor(Variant<?> variant) {
        long distinctValues = Arrays.stream(Position.start(variant).pieces())
                .filter(piece -> piece != Board.EMPTY)
                .map(variant.heuristics()::pieceValue)
                .distinct()
                .count();
        return EnumSet.complementOf(distinctValues > 1 ? EnumSet.of(RAZORING) : EnumSet.of(SWING, CORRECTION));
    }

    /** Returns the name in the setting {@code without}, which is derived from the constant's and must not change. */
    public String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
