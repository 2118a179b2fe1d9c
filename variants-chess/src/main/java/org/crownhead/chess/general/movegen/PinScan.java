package org.crownhead.chess.general.movegen;

import static org.crownhead.chess.general.tables.SquareSet.END;

import org.crownhead.chess.general.board.GeneralPlacement;
import org.crownhead.chess.general.board.GeneralState;
import org.crownhead.chess.general.board.RoyalSafety;
import org.crownhead.chess.general.tables.BlockableMoves;
import org.crownhead.chess.general.tables.GameTables;
import org.crownhead.chess.general.tables.SquareMoves;
import org.crownhead.chess.general.tables.SquareSet;

/**
 * Finds, from the enemies that aim at the mover's royal pieces, the few moves that could leave one in check. A move
 * that neither starts on a risky origin nor ends on a risky target is safe without a test.
 */
final class PinScan {
    private static final SquareSet NO_SQUARES = new SquareSet();

    /** Pinned pieces, hurdles and the royal pieces themselves; every square, in check. */
    final SquareSet riskyOrigins = new SquareSet();
    /** Where a piece would become a hopper's hurdle, or set off an explosion that might reach a king or open a line to it. */
    final SquareSet riskyTargets = new SquareSet();
    /** The only squares on which another piece than the king could answer a check; every square, out of check. */
    final SquareSet answers = new SquareSet();

    /** The only royal piece, where {@link RoyalSafety#retainSafeForKing} judges its moves; otherwise no square. */
    int soleKing;

    private final GeneralState board;
    private final GameTables tables;
    private final GeneralPlacement placement;
    private final SquareSet guarded = new SquareSet();
    /** An explosion answers a check from afar, and so does a promotion that ends a pseudo-royalty. */
    private final boolean checksNeedDirectAnswers;

    /** Whether check is that of chess or that of atomic chess. */
    private final boolean hasOrdinaryCheck;

    private long scannedKey;

    PinScan(GeneralState board) {
        this.board = board;
        tables = board.tables();
        placement = board.placement();
        boolean capturesReachFar = tables.explodes || board.hooks().altersCaptures();
        hasOrdinaryCheck = !board.hooks().altersCaptures()
                && !tables.hasDupleCheck
                && (tables.explodes ? tables.royalType == GameTables.NO_TYPE : tables.pseudoRoyalTypes.length == 0);
        checksNeedDirectAnswers = !capturesReachFar && tables.pseudoRoyalTypes.length == 0;
    }

    /** Scans the present position, unless it was the last to be scanned. */
    void scan() {
        long key = board.key();
        if (key == scannedKey) {
            return;
        }
        scannedKey = key;
        soleKing = END;
        riskyTargets.clear();
        answers.set(tables.geometry.all());
        if (!board.safety().guarded(board.turn(), riskyOrigins).isEmpty()) {
            scanGuarded();
        }
    }

    private void scanGuarded() {
        int them = board.turn() ^ 1;
        guarded.set(riskyOrigins);
        if (hasOrdinaryCheck && guarded.size() == 1) {
            soleKing = guarded.first();
        }
        if (board.hooks().altersCaptures()) {
            riskyTargets.set(placement.colour(them));
        }
        for (int king = guarded.first(); king != END; king = guarded.next(king)) {
            // Where the kings share a line, any move might open it.
            if (!tables.kingsMayFace && board.safety().facesKing(king, NO_SQUARES)) {
                riskyOrigins.set(tables.geometry.all());
            }
            if (tables.explodes) {
                SquareSet around = tables.geometry.neighbours(king);
                SquareSet enemies = placement.colour(them);
                riskyTargets.addAll(around.low() & enemies.low(), around.high() & enemies.high());
            }
            SquareSet candidates = board.attacks().candidates(king, them);
            inspectAll(candidates.low(), 0, king);
            inspectAll(candidates.high(), Long.SIZE, king);
        }
    }

    private void inspectAll(long enemies, int firstSquare, int king) {
        for (long rest = enemies; rest != 0; rest &= rest - 1) {
            int from = firstSquare + Long.numberOfTrailingZeros(rest);
            if (tables.attackTable.aims(placement.pieceAt(from), from, king)) {
                inspect(tables.piece(placement.pieceAt(from)).from(from), from, king);
            }
        }
    }

    private void inspect(SquareMoves enemy, int from, int king) {
        if (enemy.capturingLeaps().contains(king)) {
            checkFrom(from, tables.geometry.between(from, from));
            return;
        }
        for (BlockableMoves moves : enemy.blockable()) {
            if (!moves.aimsAt(king)) {
                continue;
            }
            if (tables.explodes) {
                riskyTargets.addAll(placement.colour(board.turn() ^ 1));
            }
            SquareSet between = moves.between(king);
            int blockers = between.countCommon(placement.occupied());
            if (blockers > 2) {
                continue;
            }
            if (!moves.hops()) {
                if (blockers == 0) {
                    checkFrom(from, between);
                } else if (blockers == 1) {
                    riskyOrigins.addAll(between);
                }
            } else if (moves.attacks(king, placement.occupied())) {
                riskyOrigins.set(tables.geometry.all());
            } else {
                (blockers == 0 ? riskyTargets : riskyOrigins).addAll(between);
            }
        }
    }

    /** Notes a check that is answered by capturing on a square, or by blocking one of some others. */
    private void checkFrom(int checker, SquareSet between) {
        riskyOrigins.set(tables.geometry.all());
        if (checksNeedDirectAnswers) {
            boolean mayCapture = answers.contains(checker);
            answers.retainAll(between);
            if (mayCapture) {
                answers.add(checker);
            }
        }
    }
}
