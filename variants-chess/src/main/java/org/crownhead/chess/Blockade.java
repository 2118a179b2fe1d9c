package org.crownhead.chess;

import static org.crownhead.chess.Pieces.BISHOP;
import static org.crownhead.chess.Pieces.BLACK;
import static org.crownhead.chess.Pieces.KING;
import static org.crownhead.chess.Pieces.KNIGHT;
import static org.crownhead.chess.Pieces.NO_ROLE;
import static org.crownhead.chess.Pieces.PAWN;
import static org.crownhead.chess.Pieces.ROOK;
import static org.crownhead.chess.Pieces.WHITE;
import static org.crownhead.chess.Pieces.piece;
import static org.crownhead.chess.Squares.BACK_RANKS;
import static org.crownhead.chess.Squares.DARK;
import static org.crownhead.chess.Squares.ahead;
import static org.crownhead.chess.Squares.east;
import static org.crownhead.chess.Squares.first;
import static org.crownhead.chess.Squares.west;

import java.util.Optional;

/**
 * Pawns locked for good, and what they leave within each piece's reach.
 *
 * <p>It begins by supposing that every man is a <em>wall</em>, which never moves and is never taken, and gives up that
 * belief for each man that could move or be taken if the rest held. What is left holds in every sequence of moves.
 * Only walls stop a piece, so its range may be too large but is never too small, and no live position is called dead.
 */
final class Blockade {
    private final ChessBoard board;
    /** For each piece of the layout, every square on which one may ever stand. */
    private final long[] ranges = new long[2 * NO_ROLE];

    private long walls;
    /** The pawns that may be taken, by their squares now. */
    private long doomed;

    private Blockade(ChessBoard board) {
        this.board = board;
        walls = board.occupied();
        for (int piece = 0; piece < ranges.length; piece++) {
            ranges[piece] = men(Pieces.colour(piece), Pieces.role(piece));
        }
    }

    /** Returns the position's blockade, if no pawn can ever capture or be promoted. */
    static Optional<Blockade> of(ChessBoard board) {
        if (board.role(PAWN) == 0 || board.castlingRooks() != 0 || board.enPassant() != ChessBoard.NO_EN_PASSANT) {
            return Optional.empty();
        }
        Blockade blockade = new Blockade(board);
        return blockade.holds() ? Optional.of(blockade) : Optional.empty();
    }

    /** Returns whether the enemy king can stand in check on a square from which every flight can be barred. */
    boolean allowsMateBy(int colour) {
        long attacked = Attacks.pawns(colour, range(colour, PAWN)) | attacksOfPieces(colour);
        for (long rest = range(colour ^ 1, KING) & attacked; rest != 0; rest &= rest - 1) {
            long around = Attacks.king(first(rest));
            long flights = around & ~attacked & ~walls;
            if (canFill(colour ^ 1, flights)) {
                return true;
            }
            long posts = range(colour, KING) & Attacks.kings(flights) & ~around & ~Long.lowestOneBit(rest);
            for (; posts != 0; posts &= posts - 1) {
                if (canFill(colour ^ 1, flights & ~Attacks.king(first(posts)))) {
                    return true;
                }
            }
        }
        return false;
    }

    private boolean holds() {
        for (int before = -1; before != freedom(); ) {
            before = freedom();
            for (int colour = WHITE; colour <= BLACK; colour++) {
                spreadPieces(colour);
                spreadPawns(colour);
                if (pawnsBreakOut(colour)) {
                    return false;
                }
            }
        }
        return true;
    }

    /** Returns a number that grows with everything found to be possible. */
    private int freedom() {
        int freedom = Long.bitCount(~walls) + Long.bitCount(doomed);
        for (long range : ranges) {
            freedom += Long.bitCount(range);
        }
        return freedom;
    }

    private void spreadPieces(int colour) {
        long barred = walls & (board.colour(colour) | board.role(KING));
        for (int role = KNIGHT; role <= KING; role++) {
            long open = ~barred & ~(role == KING ? guardedForGood(colour ^ 1) : 0);
            long reached = steps(role, range(colour, role)) & open;
            ranges[piece(colour, role)] |= reached;
            walls &= ~reached & ~(men(colour, role) & steps(role, open));
            doom(colour ^ 1, reached);
        }
    }

    /** A pawn stays on its file, so it never gets past an enemy pawn there that cannot be taken. */
    private void spreadPawns(int colour) {
        long open = ~walls & ~(men(colour ^ 1, PAWN) & ~doomed);
        long reached = ahead(colour, range(colour, PAWN)) & open;
        ranges[piece(colour, PAWN)] |= reached;
        walls &= ~(men(colour, PAWN) & ahead(colour ^ 1, reached));
    }

    /** Marks the pawns that can stand on, or walk to, any of the squares on which the enemy can capture. */
    private void doom(int colour, long squares) {
        long range = range(colour, PAWN);
        for (long trail = squares & range; trail != 0; trail = ahead(colour ^ 1, trail) & range) {
            doomed |= trail & men(colour, PAWN);
        }
    }

    /** En passant needs no thought: the pawn that can be taken so could also have stopped on the square passed. */
    private boolean pawnsBreakOut(int colour) {
        long pawns = range(colour, PAWN);
        return (pawns & BACK_RANKS) != 0 || (Attacks.pawns(colour, pawns) & rangeOfAllButKing(colour ^ 1)) != 0;
    }

    private long guardedForGood(int colour) {
        long guarded = Attacks.pawns(colour, men(colour, PAWN) & walls);
        for (int role = KNIGHT; role <= KING; role++) {
            long fixed = men(colour, role) & walls;
            guarded |= fixed == 0 ? 0 : steps(role, fixed);
        }
        return guarded;
    }

    private long attacksOfPieces(int colour) {
        long attacked = 0;
        for (int role = KNIGHT; role < KING; role++) {
            attacked |= steps(role, range(colour, role));
        }
        return attacked;
    }

    /** Returns whether a side may have men enough to stand on all the squares at once. */
    private boolean canFill(int colour, long squares) {
        int filled = fill(colour, BISHOP, squares & DARK, DARK) + fill(colour, BISHOP, squares & ~DARK, ~DARK);
        for (int role = PAWN; role < KING; role++) {
            filled += role == BISHOP ? 0 : fill(colour, role, squares, Squares.ALL);
        }
        return (squares & ~rangeOfAllButKing(colour)) == 0 && filled >= Long.bitCount(squares);
    }

    private int fill(int colour, int role, long squares, long from) {
        return Math.min(Long.bitCount(squares & range(colour, role)), Long.bitCount(men(colour, role) & from & ~walls));
    }

    private long rangeOfAllButKing(int colour) {
        long squares = 0;
        for (int role = PAWN; role < KING; role++) {
            squares |= range(colour, role);
        }
        return squares;
    }

    private long range(int colour, int role) {
        return ranges[piece(colour, role)];
    }

    private long men(int colour, int role) {
        return board.colour(colour) & board.role(role);
    }

    /**
     * Returns the squares one step from any of some. A slide is a row of steps, since nothing but walls is in the way.
     */
    private static long steps(int role, long squares) {
        long beside = west(squares) | east(squares);
        return switch (role) {
            case KNIGHT -> Attacks.knights(squares);
            case BISHOP -> beside << 8 | beside >>> 8;
            case ROOK -> beside | squares << 8 | squares >>> 8;
            default -> Attacks.kings(squares);
        };
    }
}
