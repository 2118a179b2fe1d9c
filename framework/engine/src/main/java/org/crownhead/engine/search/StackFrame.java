package org.crownhead.engine.search;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The search stack's entry for one ply. */
final class StackFrame {
    private static final long[] NO_MOVES = {};

    final int ply;
    /** The frame of the ply before, or at the root this one. */
    final StackFrame previous;

    final MovePicker picker;
    /** Whether the side to move is in check or must capture, so that the position has no static eval. */
    boolean isForcing;
    /** What the evaluation gives, or {@link Scores#NONE} in a forcing position. */
    int rawEval;
    /** The same, after correction history. */
    int staticEval;
    /** Whether the static eval is higher than two plies ago. */
    boolean improving;
    /** Whether this node is expected to fail high. */
    boolean cutNode;
    /** Whether this node is on the principal variation, or the table says that it has been. */
    boolean wasPv;
    /** The class of the move that led here, or {@link SearchContext#NULL_MOVE}. */
    int previousMove;
    /** Whether that move was a quiet one. */
    boolean followsQuietMove;
    /** The last move that raised alpha here. */
    long bestMove;

    private @Nullable StackFrame next;
    private long[] pv = NO_MOVES;
    private int pvLength;

    /** Creates the root's frame. */
    StackFrame(SearchContext<?> context, MoveHistory history) {
        ply = 0;
        previous = this;
        picker = new MovePicker(context, history);
    }

    private StackFrame(StackFrame previous) {
        this.ply = previous.ply + 1;
        this.previous = previous;
        this.picker = previous.picker.forAnotherPly();
    }

    StackFrame next() {
        if (next == null) {
            next = new StackFrame(this);
        }
        return next;
    }

    void clearPv() {
        pvLength = 0;
    }

    /** Records a move that has raised alpha. In a PV node, the principal variation becomes it and the next ply's. */
    void setBest(long move, boolean pvNode) {
        bestMove = move;
        if (pvNode) {
            StackFrame rest = next();
            pvLength = rest.pvLength + 1;
            if (pv.length < pvLength) {
                pv = new long[2 * pvLength];
            }
            pv[0] = move;
            System.arraycopy(rest.pv, 0, pv, 1, rest.pvLength);
        }
    }

    long[] pv() {
        return Arrays.copyOf(pv, pvLength);
    }
}
