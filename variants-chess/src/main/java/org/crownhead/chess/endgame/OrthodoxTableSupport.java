package org.crownhead.chess.endgame;

import static org.crownhead.chess.board.ChessPieces.KING;
import static org.crownhead.chess.board.ChessPieces.PAWN;

import java.util.List;
import java.util.Optional;
import org.crownhead.chess.board.Attacks;
import org.crownhead.chess.board.BoardState;
import org.crownhead.chess.board.ChecksAndPins;
import org.crownhead.chess.board.ChessMove;
import org.crownhead.chess.board.ChessPieces;
import org.crownhead.chess.board.Squares;
import org.crownhead.chess.notation.PawnRanks;
import org.crownhead.chess.rules.ChessRule;
import org.crownhead.chess.rules.ChessRuleSet;
import org.crownhead.spi.PieceList;
import org.crownhead.spi.Symmetry;

/** Endgame tables on the orthodox board. */
public final class OrthodoxTableSupport<B extends BoardState> extends ChessTableSupport<B> {
    private final boolean hasCheck;
    private final boolean hasJavaGoals;
    /** For each colour, where its pawns can stand. */
    private final long[] pawnSquares = new long[2];

    /** Creates the support for a rule set, and perhaps for goals in Java, which may have no symmetry. */
    public OrthodoxTableSupport(ChessRuleSet rules, B start, boolean hasJavaGoals) {
        super(rules, ChessPieces.LAYOUT, start, Optional.empty());
        this.hasJavaGoals = hasJavaGoals;
        hasCheck = rules.get(ChessRule.ROYAL);
        PawnRanks ranks = PawnRanks.onOrthodoxBoard(rules);
        for (int colour = 0; colour < pawnSquares.length; colour++) {
            for (int square = 0; square < layout.squares(); square++) {
                pawnSquares[colour] |= ranks.allows(ChessPieces.piece(colour, PAWN), square) ? Squares.bit(square) : 0;
            }
        }
    }

    @Override
    public boolean setUp(B board, PieceList pieces) {
        board.reset(pieces, checksOf(pieces));
        int theirKing = Squares.first(board.current().them() & board.role(KING));
        return !hasCheck
                || (ChecksAndPins.attackers(board.current(), theirKing, board.occupied())
                                & board.current().us())
                        == 0;
    }

    @Override
    public int countPieces(B board) {
        return Long.bitCount(board.occupied());
    }

    @Override
    public void listPieces(B board, PieceList pieces) {
        for (long rest = board.occupied(); rest != 0; rest &= rest - 1) {
            pieces.add(board.pieceAt(Squares.first(rest)), Squares.first(rest));
        }
        pieces.setCounter(counterOf(board));
    }

    @Override
    public boolean canStand(int piece, int square) {
        return ChessPieces.role(piece) != PAWN || Squares.contains(pawnSquares[ChessPieces.colour(piece)], square);
    }

    @Override
    public boolean hasState(B board) {
        return board.hasRights() || isWonByChecks(board);
    }

    @Override
    public boolean isQuiet(B board, long move) {
        return !countsChecks
                && ChessMove.kind(move) == ChessMove.NORMAL
                && !Squares.contains(board.current().them(), ChessMove.to(move));
    }

    @Override
    boolean isKingInCheck(B board) {
        return board.isCheck();
    }

    @Override
    public List<Symmetry> symmetries(int[] material) {
        return hasJavaGoals ? List.of() : super.symmetries(material);
    }

    @Override
    public int origins(B board, int piece, int square, int[] origins) {
        int colour = ChessPieces.colour(piece);
        int role = ChessPieces.role(piece);
        long empty = ~board.occupied();
        long squares = role == PAWN
                ? pawnOrigins(colour, Squares.bit(square), empty)
                : Attacks.of(colour, role, square, ~empty) & empty;
        int count = 0;
        for (; squares != 0; squares &= squares - 1) {
            origins[count++] = Squares.first(squares);
        }
        return count;
    }

    /** A move between two legal positions leaves no king in check, and a compulsory capture forbids all other moves. */
    @Override
    public boolean isExact() {
        return true;
    }

    private static long pawnOrigins(int colour, long pawn, long empty) {
        long behind = Squares.ahead(colour ^ 1, pawn) & empty;
        return behind | (Squares.ahead(colour ^ 1, behind) & empty & Squares.onOwnRank(colour, 1));
    }
}
