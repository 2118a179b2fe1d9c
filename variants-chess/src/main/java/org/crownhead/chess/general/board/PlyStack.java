package org.crownhead.chess.general.board;

import java.util.Arrays;

/** The states of the positions from a board's first to its present one. */
final class PlyStack {
    private PlyState[] states;
    private int plies;

    PlyStack() {
        states = new PlyState[] {new PlyState()};
    }

    PlyStack(PlyStack other) {
        plies = other.plies;
        states = new PlyState[plies + 1];
        Arrays.setAll(states, ply -> other.states[ply].copy());
    }

    int plies() {
        return plies;
    }

    PlyState top() {
        return states[plies];
    }

    /** Returns the state that follows a move, as it is if the move does nothing but pass the time. */
    PlyState push(long move, GeneralPlacement before) {
        PlyState last = top();
        if (++plies == states.length) {
            grow();
        }
        PlyState next = top();
        next.move = move;
        next.changesBefore = before.changes();
        next.placementKeyBefore = before.key();
        next.castlingRights = last.castlingRights;
        next.enPassant.clear();
        next.checks = last.checks;
        next.passes = 0;
        next.halfmoveClock = last.halfmoveClock + 1;
        next.reversiblePlies = last.reversiblePlies + 1;
        return next;
    }

    /** Forgets all states, and returns a first one without rights. */
    PlyState reset(int checks) {
        plies = 0;
        PlyState first = top();
        first.castlingRights = 0;
        first.enPassant.clear();
        first.checks = checks;
        first.halfmoveClock = 0;
        return first;
    }

    PlyState pop() {
        return states[plies--];
    }

    /** Returns whether the present position has occurred at least so many times. */
    boolean hasOccurred(int times) {
        PlyState now = top();
        int missing = times - 1;
        for (int back = 2; back <= now.reversiblePlies && missing > 0; back += 2) {
            if (states[plies - back].key == now.key) {
                missing--;
            }
        }
        return missing <= 0;
    }

    /**
     * Returns whether a side has been in check at every turn since the present position first stood, of so many times.
     *
     * @param lastTurn 0 for the side to move, 1 for the other
     */
    boolean wasAlwaysChecked(int lastTurn, int times) {
        int span = 0;
        for (int missing = times - 1; missing > 0; missing -= states[plies - span].key == top().key ? 1 : 0) {
            span += 2;
        }
        for (int back = lastTurn; back <= span; back += 2) {
            if (!states[plies - back].isKingInCheck) {
                return false;
            }
        }
        return true;
    }

    private void grow() {
        states = Arrays.copyOf(states, plies + Math.max(8, plies / 2));
        for (int ply = plies; ply < states.length; ply++) {
            states[ply] = new PlyState();
        }
    }
}
