package org.crownhead.chess.notation;

import static org.crownhead.chess.board.ChessPieces.BLACK;
import static org.crownhead.chess.board.ChessPieces.WHITE;

import java.util.Collections;
import java.util.List;
import org.crownhead.chess.board.ChessPieces;
import org.crownhead.chess.rules.ChessRule;
import org.crownhead.chess.rules.Region;
import org.crownhead.spi.BadPositionException;
import org.crownhead.spi.Board;
import org.crownhead.spi.Layout;

/** Decides whether the rules let the pieces stand as a FEN has them. What the game's own start has is allowed. */
final class PlacementCheck {
    private final GameTerms game;
    private final Layout layout;
    private final PawnRanks pawnRanks;
    private final String fen;
    private final List<Integer> pieces;

    PlacementCheck(GameTerms game, String fen, List<Integer> pieces) {
        this.game = game;
        this.layout = game.layout();
        this.pawnRanks = new PawnRanks(game);
        this.fen = fen;
        this.pieces = pieces;
    }

    /** @throws BadPositionException if they cannot */
    void verify() {
        for (int type = 0; type < game.types(); type++) {
            if (!game.has(type) && count(WHITE, type) + count(BLACK, type) > 0) {
                throw new BadPositionException(fen, "this game has no " + game.name(type) + "s");
            }
        }
        for (int colour = WHITE; colour <= BLACK; colour++) {
            if (game.has(game.royal())) {
                verifyKing(colour);
            }
            verifyRank(colour, game.ownRank(colour, 0));
            verifyRank(colour, game.ownRank(colour, layout.height() - 1));
        }
    }

    /** Returns whether en passant is as in chess, so that the pieces show whether a square can be right. */
    boolean hasOrthodoxEnPassant(int turn) {
        return pawnRanks.hasOrthodoxPawns()
                && game.get(ChessRule.TRIPLE_STEP_REGION).of(turn ^ 1).equals(Region.NONE)
                && game.get(ChessRule.PIECES).stream()
                        .noneMatch(piece -> piece.betza().contains("i"));
    }

    /** Returns whether the last move can have been a double step over a square. */
    boolean wasJustPassed(int square, int turn) {
        int origin = game.ahead(turn, square, 1);
        int pawn = game.ahead(turn, square, -1);
        return origin != Layout.NO_SQUARE
                && pawn != Layout.NO_SQUARE
                && game.contains(game.get(ChessRule.DOUBLE_STEP_REGION).of(turn ^ 1), origin)
                && pieces.get(pawn) == ChessPieces.piece(turn ^ 1, game.pawn())
                && pieces.get(square) == Board.EMPTY
                && pieces.get(origin) == Board.EMPTY;
    }

    private void verifyKing(int colour) {
        int kings = count(colour, game.royal());
        if (kings > 1 || (kings == 0 && needsKing(colour))) {
            throw new BadPositionException(
                    fen, ChessPieces.side(colour) + (kings == 0 ? " has no king" : " has " + kings + " kings"));
        }
    }

    private boolean needsKing(int colour) {
        return game.isOrthodox()
                || (!game.get(ChessRule.BLAST)
                        && game.startsWith(ChessPieces.piece(colour, game.royal()), any -> true));
    }

    private void verifyRank(int colour, int rank) {
        for (int file = 0; file < layout.width(); file++) {
            int square = layout.square(file, rank);
            int piece = pieces.get(square);
            if (GameTerms.belongsTo(piece, colour) && !pawnRanks.allows(piece, square)) {
                throw new BadPositionException(
                        fen,
                        "a " + ChessPieces.side(colour).id() + " " + game.name(GameTerms.typeOfPiece(piece))
                                + " cannot stand on " + layout.name(square));
            }
        }
    }

    private int count(int colour, int type) {
        return Collections.frequency(pieces, ChessPieces.piece(colour, type));
    }
}
