package org.crownhead.chess.general.tables;

import static org.crownhead.chess.board.ChessPieces.BLACK;
import static org.crownhead.chess.board.ChessPieces.WHITE;

import java.util.Arrays;
import java.util.Collection;
import org.crownhead.chess.board.ChessPieces;
import org.crownhead.chess.rules.ChessRule;
import org.crownhead.chess.rules.ChessRuleSet;
import org.crownhead.chess.rules.PieceType;
import org.jspecify.annotations.Nullable;

/** A rule set in the form that the hot paths read. Nothing here changes once it is built. */
public final class GameTables {
    public static final int NO_TYPE = -1;

    public final ChessRuleSet rules;
    public final BoardGeometry geometry;
    public final AttackTable attackTable;
    /** The number of types. Where a type is asked for, it stands for all of them together. */
    public final int anyType;

    public final int royalType;
    /** The types whose last pieces must be kept out of check. */
    public final int[] pseudoRoyalTypes;

    public final int extinctionCount;
    public final boolean hasDupleCheck;
    public final boolean explodes;
    public final boolean capturesToHand;
    public final boolean keepsPromoted;
    public final boolean demotes;
    public final int checksToWin;
    public final boolean mayGiveCheck;
    public final boolean kingsMayFace;
    public final boolean perpetualCheckLoses;

    private final SideTables[] sides;
    private final PieceTables[] pieces;
    private final @Nullable SquareMoves[] plainMoves;

    public GameTables(ChessRuleSet rules) {
        this.rules = rules;
        geometry = BoardGeometry.of(rules.get(ChessRule.WIDTH), rules.get(ChessRule.HEIGHT));
        anyType = rules.get(ChessRule.PIECES).size();
        royalType = rules.get(ChessRule.ROYAL) ? rules.typeOf(PieceType.KING) : NO_TYPE;
        boolean hasPseudoRoyals = rules.get(ChessRule.PSEUDO_ROYAL);
        pseudoRoyalTypes = hasPseudoRoyals ? types(rules, rules.get(ChessRule.EXTINCTION_TYPES)) : new int[0];
        Arrays.sort(pseudoRoyalTypes);
        extinctionCount = rules.get(ChessRule.EXTINCTION_COUNT);
        hasDupleCheck = hasPseudoRoyals && rules.get(ChessRule.DUPLE_CHECK);
        explodes = rules.get(ChessRule.BLAST);
        capturesToHand = rules.get(ChessRule.CAPTURES_TO_HAND);
        keepsPromoted = rules.get(ChessRule.DROP_LOOP);
        demotes = rules.get(ChessRule.PIECE_DEMOTION);
        kingsMayFace = rules.get(ChessRule.KINGS_MAY_FACE);
        perpetualCheckLoses = rules.get(ChessRule.PERPETUAL_CHECK_LOSES);
        checksToWin = rules.get(ChessRule.CHECKS_TO_WIN);
        sides = new SideTables[] {new SideTables(rules, geometry, WHITE), new SideTables(rules, geometry, BLACK)};
        pieces = new PieceTables[2 * anyType];
        Arrays.setAll(pieces, piece -> sides[ChessPieces.colour(piece)].pieces[ChessPieces.role(piece)]);
        attackTable = new AttackTable(geometry, pieces);
        mayGiveCheck = rules.get(ChessRule.CHECKING);
        plainMoves = new SquareMoves[pieces.length * SquareSet.END];
        for (PieceTables piece : pieces) {
            for (int from = 0; from < geometry.squares(); from++) {
                if (mayGiveCheck && piece.isPlain && piece.from(from).onlyLeapsAndRides()) {
                    plainMoves[piece.piece * SquareSet.END + from] = piece.from(from);
                }
            }
        }
    }

    /** Returns the types with some names, {@link ChessRule#ANY_PIECE} too, and leaves out those that a game lacks. */
    public static int[] types(ChessRuleSet rules, Collection<String> names) {
        return names.stream()
                .mapToInt(name -> name.equals(ChessRule.ANY_PIECE)
                        ? rules.get(ChessRule.PIECES).size()
                        : rules.typeOf(name))
                .filter(type -> type != NO_TYPE)
                .toArray();
    }

    public SideTables side(int colour) {
        return sides[colour];
    }

    public PieceTables piece(int piece) {
        return pieces[piece];
    }

    /** Returns a piece's moves from a square if all are plain leaps and rides that may give check, or else null. */
    public @Nullable SquareMoves plainMoves(int piece, int from) {
        return plainMoves[piece * SquareSet.END + from];
    }
}
