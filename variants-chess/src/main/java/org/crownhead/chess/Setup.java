package org.crownhead.chess;

/**
 * What a FEN says, before it is a board.
 *
 * @param men where the men stand
 * @param turn the colour to move
 * @param castlingRooks the rooks that keep their right to castle
 * @param enPassant the square that a pawn has just passed over, whether or not it can be taken there
 * @param whiteChecks the checks that White has given
 * @param blackChecks the checks that Black has given
 * @param halfmoveClock the plies since the last capture or pawn move
 * @param moveNumber the number of the move being played, from 1
 */
record Setup(
        Men men,
        int turn,
        long castlingRooks,
        int enPassant,
        int whiteChecks,
        int blackChecks,
        int halfmoveClock,
        int moveNumber) {}
