package org.crownhead.chess;

import static org.crownhead.chess.Pieces.NO_ROLE;
import static org.crownhead.chess.Squares.bit;

import java.util.Arrays;
import org.crownhead.spi.Keys;

/** Where the men stand, kept in three ways at once: as bitboards, square by square, and as a hash. */
final class Men {
    private static final long[] KEYS = new long[16 * 64];

    static {
        for (int i = 0; i < KEYS.length; i++) {
            KEYS[i] = Keys.mix(i);
        }
    }

    private final long[] roles;
    private final byte[] squares;
    private long white;
    private long black;
    private long key;

    Men() {
        roles = new long[NO_ROLE];
        squares = new byte[64];
        Arrays.fill(squares, (byte) NO_ROLE);
    }

    Men(Men other) {
        roles = other.roles.clone();
        squares = other.squares.clone();
        white = other.white;
        black = other.black;
        key = other.key;
    }

    long role(int role) {
        return roles[role];
    }

    long colour(int colour) {
        return colour == Pieces.WHITE ? white : black;
    }

    long occupied() {
        return white | black;
    }

    int roleAt(int square) {
        return squares[square];
    }

    long key() {
        return key;
    }

    void put(int colour, int role, int square) {
        squares[square] = (byte) role;
        toggle(colour, role, square);
    }

    void remove(int colour, int role, int square) {
        squares[square] = NO_ROLE;
        toggle(colour, role, square);
    }

    private void toggle(int colour, int role, int square) {
        long bit = bit(square);
        roles[role] ^= bit;
        // Without a branch: colour - 1 is all ones for White, and -colour is for Black.
        white ^= bit & (colour - 1);
        black ^= bit & -colour;
        key ^= KEYS[(Pieces.piece(colour, role) << 6 | square) & (KEYS.length - 1)];
    }
}
