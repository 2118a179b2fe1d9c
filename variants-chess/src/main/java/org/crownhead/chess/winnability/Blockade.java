package org.crownhead.chess.winnability;

import static org.crownhead.chess.board.ChessPieces.BISHOP;
import static org.crownhead.chess.board.ChessPieces.BLACK;
import static org.crownhead.chess.board.ChessPieces.KING;
import static org.crownhead.chess.board.ChessPieces.KNIGHT;
import static org.crownhead.chess.board.ChessPieces.NO_ROLE;
import static org.crownhead.chess.board.ChessPieces.PAWN;
import static org.crownhead.chess.board.ChessPieces.ROOK;
import static org.crownhead.chess.board.ChessPieces.WHITE;
import static org.crownhead.chess.board.ChessPieces.piece;
import static org.crownhead.chess.board.Squares.BACK_RANKS;
import static org.crownhead.chess.board.Squares.DARK;
import static org.crownhead.chess.board.Squares.ahead;
import static org.crownhead.chess.board.Squares.east;
import static org.crownhead.chess.board.Squares.first;
import static org.crownhead.chess.board.Squares.west;

import java.util.Optional;
import org.crownhead.chess.board.Attacks;
import org.crownhead.chess.board.BoardState;
import org.crownhead.chess.board.ChessPieces;
import org.crownhead.chess.board.Squares;

/**
 * Detects a permanently locked pawn structure, and finds the squares that each piece can still reach.
 *
 * <p>This is a fixed-point iteration. It first assumes that every piece is <em>fixed</em> (never moves and is never
 * captured), and then drops each piece that could move or be captured while the others stay fixed. Only fixed pieces
 * block, so a range may be too large but never too small, and no live position is reported dead.
 */
final class Blockade {
    private final BoardState board;
    /** For each piece of the layout, every square on which one may ever stand. */
    private final long[] ranges = new long[2 * NO_ROLE];

    private long fixed;
    /** The pawns that may be captured, by their current squares. */
    private long capturable;

    private Blockade(BoardState board) {
        this.board = board;
        fixed = board.occupied();
        for (int piece = 0; piece < ranges.length; piece++) {
            ranges[piece] = pieces(ChessPieces.colour(piece), ChessPieces.role(piece));
        }
    }

    /** Returns the position's blockade, if no pawn can ever capture or be promoted. */
    static Optional<Blockade> of(BoardState board) {
        if (board.role(PAWN) == 0 || board.hasRights()) {
            return Optional.empty();
        }
        Blockade blockade = new Blockade(board);
        return blockade.converge() ? Optional.of(blockade) : Optional.empty();
    }

    /** Returns whether the enemy king can be checked on a square whose flight squares can all be covered or blocked. */
    boolean allowsMateBy(int colour) {
        long attacked = Attacks.pawns(colour, range(colour, PAWN)) | attacksOfPieces(colour);
        for (long rest = range(colour ^ 1, KING) & attacked; rest != 0; rest &= rest - 1) {
            long around = Attacks.king(first(rest));
            long flights = around & ~attacked & ~fixed;
            if (canFill(colour ^ 1, flights)) {
                return true;
            }
            long kingSquares = range(colour, KING) & Attacks.kings(flights) & ~around & ~Long.lowestOneBit(rest);
            for (; kingSquares != 0; kingSquares &= kingSquares - 1) {
                if (canFill(colour ^ 1, flights & ~Attacks.king(first(kingSquares)))) {
                    return true;
                }
            }
        }
        return false;
    }

    private boolean converge() {
        for (int before = -1; before != progress(); ) {
            before = progress();
            for (int colour = WHITE; colour <= BLACK; colour++) {
                expandPieces(colour);
                expandPawns(colour);
                if (canCaptureOrPromote(colour)) {
                    return false;
                }
            }
        }
        return true;
    }

    /** Returns a number that grows with every change, to detect the fixed point. */
    private int progress() {
        int progress = Long.bitCount(~fixed) + Long.bitCount(capturable);
        for (long range : ranges) {
            progress += Long.bitCount(range);
        }
        return progress;
    }

    private void expandPieces(int colour) {
        long blocked = fixed & (board.colour(colour) | board.role(KING));
        for (int role = KNIGHT; role <= KING; role++) {
            long open = ~blocked & ~(role == KING ? permanentlyAttacked(colour ^ 1) : 0);
            long reached = steps(role, range(colour, role)) & open;
            ranges[piece(colour, role)] |= reached;
            fixed &= ~reached & ~(pieces(colour, role) & steps(role, open));
            markCapturable(colour ^ 1, reached);
        }
    }

    /** A pawn stays on its file, so it never gets past an enemy pawn there that cannot be taken. */
    private void expandPawns(int colour) {
        long open = ~fixed & ~(pieces(colour ^ 1, PAWN) & ~capturable);
        long reached = ahead(colour, range(colour, PAWN)) & open;
        ranges[piece(colour, PAWN)] |= reached;
        fixed &= ~(pieces(colour, PAWN) & ahead(colour ^ 1, reached));
    }

    /** Marks the pawns that can stand on, or walk to, any of the squares on which the enemy can capture. */
    private void markCapturable(int colour, long squares) {
        long range = range(colour, PAWN);
        for (long path = squares & range; path != 0; path = ahead(colour ^ 1, path) & range) {
            capturable |= path & pieces(colour, PAWN);
        }
    }

    /** En passant needs no case of its own: the captured pawn could also have stopped on the square that it passed. */
    private boolean canCaptureOrPromote(int colour) {
        long pawns = range(colour, PAWN);
        return (pawns & BACK_RANKS) != 0 || (Attacks.pawns(colour, pawns) & rangeOfAllButKing(colour ^ 1)) != 0;
    }

    private long permanentlyAttacked(int colour) {
        long attacked = Attacks.pawns(colour, pieces(colour, PAWN) & fixed);
        for (int role = KNIGHT; role <= KING; role++) {
            long fixedPieces = pieces(colour, role) & fixed;
            attacked |= fixedPieces == 0 ? 0 : steps(role, fixedPieces);
        }
        return attacked;
    }

    private long attacksOfPieces(int colour) {
        long attacked = 0;
        for (int role = KNIGHT; role < KING; role++) {
            attacked |= steps(role, range(colour, role));
        }
        return attacked;
    }

    /** Returns whether a side may have enough pieces to occupy all the squares at once. */
    private boolean canFill(int colour, long squares) {
        int filled = countFillers(colour, BISHOP, squares & DARK, DARK)
                + countFillers(colour, BISHOP, squares & ~DARK, ~DARK);
        for (int role = PAWN; role < KING; role++) {
            filled += role == BISHOP ? 0 : countFillers(colour, role, squares, Squares.ALL);
        }
        return (squares & ~rangeOfAllButKing(colour)) == 0 && filled >= Long.bitCount(squares);
    }

    private int countFillers(int colour, int role, long squares, long from) {
        return Math.min(
                Long.bitCount(squares & range(colour, role)), Long.bitCount(pieces(colour, role) & from & ~fixed));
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

    private long pieces(int colour, int role) {
        return board.colour(colour) & board.role(role);
    }

    /**
     * Returns the squares one step from any of the given ones. Sliding is repeated stepping, as only fixed pieces
     * block.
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
