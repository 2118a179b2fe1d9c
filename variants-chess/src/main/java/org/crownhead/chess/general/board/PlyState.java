package org.crownhead.chess.general.board;

import org.crownhead.chess.general.tables.SquareSet;
import org.crownhead.spi.Keys;

/** What a position holds besides its pieces. A board keeps one for each ply of its history, and reuses them. */
final class PlyState {
    /** The move that led here. */
    long move;
    /** The length of the journal before that move. */
    int changesBefore;

    /** The key of the pieces before that move. */
    long placementKeyBefore;

    long key;
    int castlingRights;
    /** Only the squares on which a capture is legal, since only they tell positions apart. */
    final SquareSet enPassant = new SquareSet();

    int enPassantVictim;
    /** The checks that each side has given, a byte each with White's lowest. */
    int checks;
    /** The passes in a row that led here. */
    int passes;

    /** Kept only where perpetual check loses. */
    boolean isKingInCheck;

    boolean isCheckKnown;
    /** Whether any royal or pseudo-royal piece of the side to move is in check, once that is known. */
    boolean isCheck;

    int halfmoveClock;
    /** How far back in the history this position could have occurred. */
    int reversiblePlies;

    int checksGiven(int colour) {
        return checks >> (Byte.SIZE * colour) & 0xFF;
    }

    void addChecks(int colour, int count) {
        checks += count << (Byte.SIZE * colour);
    }

    /** Returns the part of the key that is neither the pieces' nor the castling rights'. */
    long fieldsKey(int turn) {
        long counts = Keys.mix(~(checks << 3 | passes << 1 | turn));
        return enPassant.isEmpty()
                ? counts
                : counts + Keys.of(Keys.of(enPassant.low(), enPassant.high()), enPassantVictim);
    }

    PlyState copy() {
        PlyState copy = new PlyState();
        copy.move = move;
        copy.changesBefore = changesBefore;
        copy.placementKeyBefore = placementKeyBefore;
        copy.key = key;
        copy.castlingRights = castlingRights;
        copy.enPassant.set(enPassant);
        copy.enPassantVictim = enPassantVictim;
        copy.checks = checks;
        copy.passes = passes;
        copy.isKingInCheck = isKingInCheck;
        copy.halfmoveClock = halfmoveClock;
        copy.reversiblePlies = reversiblePlies;
        return copy;
    }
}
