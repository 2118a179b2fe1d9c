package org.crownhead.chess;

import static org.crownhead.chess.Pieces.KING;
import static org.crownhead.chess.Pieces.NO_ROLE;
import static org.crownhead.chess.Pieces.PAWN;
import static org.crownhead.chess.Squares.holds;

/** What the text of a move says, before a position gives it a meaning. */
sealed interface WrittenMove {
    /** Returns whether a legal move is one that the text may mean. */
    boolean fits(ChessBoard board, long move);

    /**
     * Castling, written with noughts.
     *
     * @param kingside whether it is towards the h-file
     */
    record Castle(boolean kingside) implements WrittenMove {
        @Override
        public boolean fits(ChessBoard board, long move) {
            return Moves.isCastling(move) && (Moves.to(move) > Moves.from(move)) == kingside;
        }
    }

    /**
     * A piece going from one square to another.
     *
     * @param role the piece, or none where only its square is given
     * @param origins the squares from which it may come
     * @param targets the square to which it goes, or a whole file in a pawn's capture such as {@code ed}
     * @param promotion what it becomes, or none
     */
    record Step(int role, long origins, long targets, int promotion) implements WrittenMove {
        @Override
        public boolean fits(ChessBoard board, long move) {
            return holds(targets, Moves.to(move))
                    && holds(origins, Moves.from(move))
                    && !Moves.isCastling(move)
                    && (role == NO_ROLE || role == board.roleAt(Moves.from(move)))
                    && (promotion == NO_ROLE || (promotion != PAWN && promotion == Moves.kind(move)));
        }

        /** Returns the pieces of the side to move that the text may mean. */
        long movers(ChessBoard board) {
            return origins & board.us() & (role == NO_ROLE ? Squares.ALL : board.role(role));
        }

        /** Returns whether the text takes the king from its square to a rook's, or to where castling with it ends. */
        boolean spellsCastling(int king, int rook) {
            return (role == NO_ROLE || role == KING)
                    && promotion == NO_ROLE
                    && origins == Squares.bit(king)
                    && targets != origins
                    && (targets == Squares.bit(rook) || targets == Squares.bit(Castles.kingTo(king, rook)));
        }
    }
}
