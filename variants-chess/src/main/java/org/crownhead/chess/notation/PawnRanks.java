package org.crownhead.chess.notation;

import org.crownhead.chess.board.ChessPieces;
import org.crownhead.chess.rules.ChessRule;
import org.crownhead.chess.rules.ChessRuleSet;
import org.crownhead.spi.Layout;

/**
 * Keeps what promotes as a pawn off the last rank, and the pawn of chess off the first, unless the rules can bring it
 * there. Both a FEN and the positions of an endgame table obey it.
 */
public final class PawnRanks {
    private static final String PAWN_MOVES = ChessRule.PIECES.standard().get(0).betza();

    private final GameTerms game;
    private final Layout layout;
    private final boolean hasOrthodoxPawns;

    PawnRanks(GameTerms game) {
        this.game = game;
        this.layout = game.layout();
        this.hasOrthodoxPawns = game.isOrthodox()
                || (game.has(game.pawn())
                        && game.definition(game.pawn()).betza().equals(PAWN_MOVES));
    }

    public static PawnRanks onOrthodoxBoard(ChessRuleSet rules) {
        return new PawnRanks(new GameTerms(rules, ChessPieces.LAYOUT, true));
    }

    public static PawnRanks onGeneralBoard(ChessRuleSet rules, Layout layout) {
        return new PawnRanks(new GameTerms(rules, layout, false));
    }

    /** Returns whether a piece of any kind may stand on a square, as far as this rule goes. */
    public boolean allows(int piece, int square) {
        int colour = ChessPieces.colour(piece);
        int type = GameTerms.typeOfPiece(piece);
        int rank = layout.rank(square);
        boolean isBarred = (rank == game.ownRank(colour, 0) && !allowsFirstRank(colour, type, square))
                || (rank == game.ownRank(colour, layout.height() - 1) && !allowsLastRank(colour, type, square));
        return !isBarred
                || canArise(colour, game.name(type))
                || (!game.isOrthodox() && game.startsWith(piece, other -> layout.rank(other) == rank));
    }

    /** Returns whether the game has a pawn that moves as in chess. */
    boolean hasOrthodoxPawns() {
        return hasOrthodoxPawns;
    }

    /** Returns whether another piece can turn into this kind. */
    private boolean canArise(int colour, String name) {
        return game.get(ChessRule.PIECE_DEMOTION)
                || game.get(ChessRule.PROMOTION_CHOICES).of(colour).contains(name)
                || game.get(ChessRule.PIECE_PROMOTIONS).containsValue(name);
    }

    private boolean allowsFirstRank(int colour, int type, int square) {
        return type != game.pawn()
                || !hasOrthodoxPawns
                || game.get(ChessRule.FIRST_RANK_PAWN_DROPS)
                || game.contains(game.get(ChessRule.DOUBLE_STEP_REGION).of(colour), square);
    }

    private boolean allowsLastRank(int colour, int type, int square) {
        return !game.get(ChessRule.PROMOTION_PAWN_TYPES).of(colour).contains(game.name(type))
                || type == game.royal()
                || game.get(type == game.pawn() ? ChessRule.PROMOTION_REGION_PAWN_DROPS : ChessRule.DROPS)
                || !game.get(ChessRule.MANDATORY_PAWN_PROMOTION)
                || game.get(ChessRule.PROMOTION_CHOICES).of(colour).isEmpty()
                || !game.contains(game.get(ChessRule.PROMOTION_REGION).of(colour), square);
    }
}
