package org.crownhead.chess.notation;

import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.crownhead.chess.board.ChessPieces;
import org.crownhead.chess.rules.ChessRule;
import org.crownhead.chess.rules.ChessRuleSet;
import org.crownhead.chess.rules.PieceType;
import org.crownhead.chess.rules.Region;
import org.crownhead.spi.Board;
import org.crownhead.spi.Layout;
import org.crownhead.spi.Piece;

/** A game's rules in terms of its layout, which numbers the squares and the types of piece. */
final class GameTerms {
    static final int NO_TYPE = -1;

    private final ChessRuleSet rules;
    private final Layout layout;
    private final boolean orthodox;
    private final byte[] typeByLetter = new byte[26];
    private final int pawn;

    GameTerms(ChessRuleSet rules, Layout layout, boolean orthodox) {
        this.rules = rules;
        this.layout = layout;
        this.orthodox = orthodox;
        for (int type = 0; type < types(); type++) {
            typeByLetter[letter(type) - 'A'] = (byte) (type + 1);
        }
        pawn = type(PieceType.PAWN);
    }

    <T> T get(ChessRule<T> rule) {
        return rules.get(rule);
    }

    Layout layout() {
        return layout;
    }

    /** Returns whether positions are for the orthodox board, which cannot hold all that a rule set may start from. */
    boolean isOrthodox() {
        return orthodox;
    }

    int types() {
        return layout.pieces().size() / 2;
    }

    int pawn() {
        return pawn;
    }

    /** Returns the type that must be kept out of check whatever else is on the board, if there is one. */
    int royal() {
        return get(ChessRule.ROYAL) ? type(PieceType.KING) : NO_TYPE;
    }

    int type(String name) {
        int type = types() - 1;
        while (type >= 0 && !name(type).equals(name)) {
            type--;
        }
        return type;
    }

    /** Returns the type with a letter, in either case. */
    int typeOfLetter(char letter) {
        int index = (letter | ' ') - 'a';
        return index >= 0 && index < typeByLetter.length ? typeByLetter[index] - 1 : NO_TYPE;
    }

    String name(int type) {
        return white(type).name();
    }

    char letter(int type) {
        return white(type).letter();
    }

    /** Returns whether the game has a type: the orthodox layout lists all six, whichever are used. */
    boolean has(int type) {
        return type != NO_TYPE && rules.typeOf(name(type)) >= 0;
    }

    PieceType definition(int type) {
        return get(ChessRule.PIECES).get(rules.typeOf(name(type)));
    }

    /** Returns the types as they are customarily listed: the king, and then from the last to the first. */
    List<Integer> typesByRank() {
        int king = type(PieceType.KING);
        return IntStream.rangeClosed(0, types())
                .map(i -> i == 0 ? king : types() - i == king ? NO_TYPE : types() - i)
                .filter(type -> type != NO_TYPE)
                .boxed()
                .toList();
    }

    boolean contains(Region region, int square) {
        return region.contains(layout.file(square), layout.rank(square));
    }

    /** Turns a rank counted from a side's own edge into one counted from White's, or back. */
    int ownRank(int colour, int rank) {
        return colour == ChessPieces.WHITE ? rank : layout.height() - 1 - rank;
    }

    /** Returns the square so many ranks ahead for a side, or {@link Layout#NO_SQUARE}. */
    int ahead(int colour, int square, int ranks) {
        return layout.step(square, 0, colour == ChessPieces.WHITE ? ranks : -ranks);
    }

    /** Returns whether the game starts with a piece on any of some squares. */
    boolean startsWith(int piece, IntPredicate where) {
        String start = get(ChessRule.START).strip();
        List<Integer> initial =
                PlacementField.read(this, start, start.split("\\s", 2)[0]).pieces();
        return IntStream.range(0, initial.size()).filter(where).anyMatch(square -> initial.get(square) == piece);
    }

    /** Names the piece on a square, as in "the rook on a1". */
    String describe(Board board, int square) {
        return "the " + name(typeAt(board, square)) + " on " + layout.name(square);
    }

    static int typeAt(Board board, int square) {
        return typeOfPiece(board.pieceAt(square));
    }

    static int typeOfPiece(int piece) {
        return piece == Board.EMPTY ? NO_TYPE : ChessPieces.role(piece);
    }

    static boolean belongsTo(int piece, int colour) {
        return piece != Board.EMPTY && ChessPieces.colour(piece) == colour;
    }

    private Piece white(int type) {
        return layout.pieces().get(ChessPieces.piece(ChessPieces.WHITE, type));
    }
}
