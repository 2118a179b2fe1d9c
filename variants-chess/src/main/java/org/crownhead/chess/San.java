package org.crownhead.chess;

import static org.crownhead.chess.Pieces.NO_ROLE;
import static org.crownhead.chess.Pieces.PAWN;

import org.crownhead.spi.MoveGenerator;
import org.crownhead.spi.MoveList;

/** Writes a move in standard algebraic notation. */
final class San {
    private San() {}

    static String write(MoveGenerator<ChessBoard> generator, ChessBoard board, long move) {
        StringBuilder text = new StringBuilder(8);
        if (Moves.isCastling(move)) {
            text.append(Moves.to(move) > Moves.from(move) ? "O-O" : "O-O-O");
        } else {
            appendMover(text, generator, board, move);
            text.append(board.victim(move) == NO_ROLE ? "" : "x").append(Squares.name(Moves.to(move)));
        }
        if (Moves.isPromotion(move)) {
            text.append('=').append(Pieces.LETTERS.charAt(Moves.kind(move)));
        }
        board.make(move);
        if (board.isCheck()) {
            text.append(generator.count(board, board.scratch()) == 0 ? '#' : '+');
        }
        board.unmake();
        return text.toString();
    }

    private static void appendMover(
            StringBuilder text, MoveGenerator<ChessBoard> generator, ChessBoard board, long move) {
        int from = Moves.from(move);
        int role = board.roleAt(from);
        if (role == PAWN) {
            if (board.victim(move) != NO_ROLE) {
                text.append(Squares.fileName(from));
            }
            return;
        }
        text.append(Pieces.LETTERS.charAt(role));
        long rivals = rivals(generator, board, move);
        boolean fileIsShared = (rivals & Squares.onFile(Squares.file(from))) != 0;
        boolean rankIsShared = (rivals & Squares.onRank(Squares.rank(from))) != 0;
        if (rivals != 0 && (!fileIsShared || rankIsShared)) {
            text.append(Squares.fileName(from));
        }
        if (fileIsShared) {
            text.append(Squares.rankName(from));
        }
    }

    /** Returns the other pieces of the same kind that may legally go to the same square. */
    private static long rivals(MoveGenerator<ChessBoard> generator, ChessBoard board, long move) {
        int to = Moves.to(move);
        int role = board.roleAt(Moves.from(move));
        long others = board.us() & board.role(role) & ~Squares.bit(Moves.from(move));
        long rivals = others & Attacks.of(board.turn(), role, to, board.occupied());
        if (rivals != 0) {
            MoveList legal = board.scratch();
            legal.clear();
            generator.generate(board, legal);
            for (long rest = rivals; rest != 0; rest &= rest - 1) {
                if (!legal.contains(Moves.of(Squares.first(rest), to, Moves.PLAIN))) {
                    rivals ^= Long.lowestOneBit(rest);
                }
            }
        }
        return rivals;
    }
}
