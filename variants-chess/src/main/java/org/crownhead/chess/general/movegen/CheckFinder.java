package org.crownhead.chess.general.movegen;

import static org.crownhead.chess.general.tables.SquareSet.END;

import org.crownhead.chess.board.ChessMove;
import org.crownhead.chess.board.ChessPieces;
import org.crownhead.chess.general.board.GeneralPlacement;
import org.crownhead.chess.general.board.GeneralState;
import org.crownhead.chess.general.tables.GameTables;
import org.crownhead.chess.general.tables.PieceTables;
import org.crownhead.chess.general.tables.SquareSet;

/** Finds the moves that give check to a royal king. Only those that change more than two squares are made. */
public final class CheckFinder {
    private final GeneralState board;
    private final GameTables tables;
    private final GeneralPlacement placement;
    private final boolean capturesReachFar;
    /** The pieces whose move might make another give check. */
    private final SquareSet discoverers = new SquareSet();

    private final SquareSet occupied = new SquareSet();
    private long scannedKey;
    private int king;

    CheckFinder(GeneralState board) {
        this.board = board;
        tables = board.tables();
        placement = board.placement();
        capturesReachFar = tables.explodes || board.hooks().altersCaptures();
    }

    public boolean givesCheck(long move) {
        int kind = ChessMove.kind(move);
        if (kind == ChessMove.CASTLING
                || kind == ChessMove.EN_PASSANT
                || kind == ChessMove.PASS
                || (capturesReachFar && board.isCapture(move))) {
            return givesCheckOnceMade(move);
        }
        scan();
        if (king == END) {
            return false;
        }
        int from = ChessMove.from(move);
        int to = ChessMove.to(move);
        int piece = kind == ChessMove.NORMAL
                ? placement.pieceAt(from)
                : ChessPieces.piece(board.turn(), ChessMove.newType(move));
        occupied.set(placement.occupied()).remove(from).add(to);
        return board.attacks().attacks(piece, to, king, occupied)
                || (discoverers.contains(from) && board.attacks().isAttacked(king, board.turn(), occupied, to));
    }

    /** Removes the targets on which a piece's plain move gives check. */
    void removeChecks(PieceTables piece, int from, SquareSet targets) {
        scan();
        if (king == END) {
            return;
        }
        SquareSet suspects = discoverers.contains(from) ? targets : piece.sources(king);
        for (int to = targets.firstCommon(suspects); to != END; to = targets.nextCommon(suspects, to)) {
            if (givesCheck(ChessMove.of(from, to, ChessMove.NORMAL))) {
                targets.remove(to);
            }
        }
    }

    private void scan() {
        if (board.key() != scannedKey) {
            scannedKey = board.key();
            king = board.safety().king(board.turn() ^ 1);
            findDiscoverers();
        }
    }

    private void findDiscoverers() {
        if (king == END || capturesReachFar || !tables.attackTable.needsOnlyClearLines) {
            discoverers.set(tables.geometry.all());
            return;
        }
        discoverers.clear();
        SquareSet candidates = board.attacks().candidates(king, board.turn());
        for (int from = candidates.first(); from != END; from = candidates.next(from)) {
            SquareSet between = tables.geometry.between(king, from);
            if (tables.attackTable.aims(placement.pieceAt(from), from, king)
                    && between.countCommon(placement.occupied()) == 1) {
                discoverers.add(between.firstCommon(placement.occupied()));
            }
        }
    }

    private boolean givesCheckOnceMade(long move) {
        board.make(move);
        boolean isCheck = board.safety().isKingInCheck(board.turn());
        board.unmake();
        return isCheck;
    }
}
