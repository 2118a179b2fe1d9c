package org.crownhead.chess;

import static org.crownhead.chess.Pieces.KING;
import static org.crownhead.chess.Pieces.NO_ROLE;
import static org.crownhead.chess.Pieces.PAWN;
import static org.crownhead.chess.Squares.bit;
import static org.crownhead.chess.Squares.first;
import static org.crownhead.chess.Squares.holds;
import static org.crownhead.chess.Squares.isSeveral;
import static org.crownhead.chess.Squares.name;

import java.util.Arrays;
import java.util.List;
import java.util.function.LongFunction;
import java.util.stream.Collectors;
import org.crownhead.chess.WrittenMove.Castle;
import org.crownhead.chess.WrittenMove.Step;
import org.crownhead.spi.Layout;
import org.crownhead.spi.MoveList;

/** Finds the rule that forbids a written move, which no legal move fits. */
final class Refusal {
    private static final List<String> MOVEMENT = List.of(
            "a pawn steps straight forward, two squares only from its start, and captures diagonally",
            "a knight moves two squares one way and one across",
            "a bishop moves along diagonals",
            "a rook moves along ranks and files",
            "a queen moves along ranks, files and diagonals",
            "a king moves one square");

    private final Laws laws;
    private final ChessBoard board;
    private final MoveList legal;
    private final LongFunction<String> writer;

    Refusal(Laws laws, ChessBoard board, MoveList legal, LongFunction<String> writer) {
        this.laws = laws;
        this.board = board;
        this.legal = legal;
        this.writer = writer;
    }

    String of(WrittenMove written) {
        if (legal.isEmpty()) {
            return "there are no moves";
        }
        return written instanceof Step step ? ofStep(step) : ofCastling(((Castle) written).kingside());
    }

    /** Returns the square of the one piece that the text can mean, or of several the one whose kind moves that way. */
    int origin(WrittenMove written) {
        long meant = board.royalKing();
        if (written instanceof Step step) {
            long movers = step.movers(board);
            meant = isSeveral(movers) ? reaching(movers, step.targets()) : movers;
        }
        return meant == 0 || isSeveral(meant) ? Layout.NO_SQUARE : first(meant);
    }

    private long reaching(long movers, long targets) {
        long found = 0;
        for (; movers != 0; movers &= movers - 1) {
            found |= (reach(first(movers), 0) & targets) == 0 ? 0 : bit(first(movers));
        }
        return found;
    }

    private String ofCastling(boolean kingside) {
        if (laws.castling() == Laws.Castling.NONE) {
            return "this game has no castling";
        }
        long royal = board.royalKing();
        long rooks = board.castlingRooks() & board.us() & (kingside ? -royal : royal - 1);
        if (rooks == 0) {
            return "the right to castle " + (kingside ? "kingside" : "queenside")
                    + " has lapsed: the king or that rook has moved or been taken";
        }
        if (board.isCheck()) {
            return "a king may not castle out of check";
        }
        int king = first(royal);
        long obstacles = Castles.obstacles(board, king, first(rooks));
        if (obstacles != 0) {
            return "castling is blocked by " + describe(first(obstacles));
        }
        long attacked = Castles.attackedOnTheWay(board, king, first(rooks));
        if (attacked == 0) {
            return compulsoryCapture();
        }
        boolean lands = holds(attacked, Castles.kingTo(king, first(rooks))) && !isSeveral(attacked);
        return "a king may not castle " + (lands ? "into" : "through") + " check: " + name(first(attacked))
                + " is attacked";
    }

    private String ofStep(Step step) {
        long movers = step.movers(board);
        if (movers == 0) {
            return noSuchPiece(step);
        }
        if (isSeveral(step.targets())) {
            return "no pawn can make that capture";
        }
        int to = first(step.targets());
        if (movers == board.royalKing() && triesCastling(step, first(movers))) {
            return ofCastling(to > first(movers));
        }
        if (holds(board.us(), to)) {
            return board.sideToMove() + "'s own " + Pieces.name(board.roleAt(to)) + " stands on " + name(to);
        }
        int from = likeliest(movers, to);
        if (!holds(reach(from, 0), to)) {
            String who =
                    isSeveral(movers) ? "no " + Pieces.name(board.roleAt(from)) + " can" : describe(from) + " cannot";
            return who + " reach " + name(to) + ": " + MOVEMENT.get(board.roleAt(from));
        }
        return ofMove(from, to, step.promotion());
    }

    private String noSuchPiece(Step step) {
        long origins = step.origins();
        int square = first(origins);
        String where = "";
        if (!isSeveral(origins)) {
            where = " on " + name(square);
        } else if (origins == Squares.onFile(Squares.file(square))) {
            where = " on the " + Squares.fileName(square) + "-file";
        } else if (origins != Squares.ALL) {
            where = " on rank " + Squares.rankName(square);
        }
        return board.sideToMove() + " has no " + (step.role() == NO_ROLE ? "piece" : Pieces.name(step.role())) + where;
    }

    private boolean triesCastling(Step step, int king) {
        long wing = CastlingRights.wing(bit(king), step.targets()) & Squares.onOwnRank(board.turn(), 0);
        long rook = board.castlingRooks() & wing;
        if (rook == 0 && Squares.file(king) == Squares.KINGS_FILE) {
            rook = wing & (Squares.FILE_A | Squares.FILE_H);
        }
        boolean plainStep = (Attacks.king(king) & step.targets() & ~board.us()) != 0;
        return rook != 0 && !plainStep && step.spellsCastling(king, first(rook));
    }

    /** Returns the piece that comes nearest to making the move: one with a free way, or else one with any. */
    private int likeliest(long movers, int to) {
        int best = first(movers);
        for (; movers != 0; movers &= movers - 1) {
            if (holds(reach(first(movers), board.occupied()), to)) {
                return first(movers);
            }
            best = holds(reach(first(movers), 0), to) ? first(movers) : best;
        }
        return best;
    }

    private long reach(int from, long occupied) {
        int colour = board.turn();
        long squares = Attacks.of(colour, board.roleAt(from), from, occupied);
        if (board.roleAt(from) != PAWN) {
            return squares;
        }
        long step = Squares.ahead(colour, bit(from) & ~Squares.BACK_RANKS) & ~occupied;
        return squares | step | Squares.ahead(colour, step & Squares.onOwnRank(colour, 2));
    }

    private String ofMove(int from, int to, int promotion) {
        boolean pawn = board.roleAt(from) == PAWN;
        boolean straight = Squares.file(from) == Squares.file(to);
        long obstacles = (Attacks.between(from, to) | (pawn && straight ? bit(to) : 0)) & board.occupied();
        if (obstacles != 0) {
            return "the way is blocked by "
                    + describe(to > from ? first(obstacles) : first(Long.highestOneBit(obstacles)));
        }
        if (pawn && !straight && !holds(board.them(), to)) {
            return ofEnPassant(from, to);
        }
        if (promotion != NO_ROLE && !(pawn && holds(Squares.BACK_RANKS, to))) {
            return "only a pawn that reaches the last rank is promoted";
        }
        if (promotion != NO_ROLE && !laws.promotions().contains(Role.values()[promotion])) {
            return "a pawn cannot be promoted to a " + Pieces.name(promotion) + " in this game";
        }
        long checkers = checkersAfter(from, to, to);
        return checkers == 0 ? compulsoryCapture() : ofCheck(from, checkers);
    }

    private String ofEnPassant(int from, int to) {
        int passed = Moves.passedPawn(Moves.of(from, to, Moves.EN_PASSANT));
        if (!holds(Squares.onOwnRank(board.turn(), 5), to) || !holds(board.them() & board.role(PAWN), passed)) {
            return "a pawn moves diagonally only to capture, and " + name(to) + " is empty";
        }
        long checkers = checkersAfter(from, to, passed);
        return checkers != 0
                ? ofCheck(from, checkers)
                : "a pawn can be taken en passant only on the move right after its double step";
    }

    private long checkersAfter(int from, int to, int taken) {
        if (board.royalKing() == 0) {
            return 0;
        }
        int king = board.roleAt(from) == KING ? to : first(board.royalKing());
        long occupied = (board.occupied() & ~bit(from) & ~bit(taken)) | bit(to);
        return Threats.attackers(board, king, occupied) & board.them() & ~bit(taken);
    }

    private String ofCheck(int from, long checkers) {
        if (board.roleAt(from) == KING) {
            return "the king would be in check from " + describe(first(checkers));
        }
        long unanswered = checkers & Threats.checkers(board);
        return unanswered != 0
                ? "the king would be left in check from " + describe(first(unanswered))
                : describe(from) + " is pinned to its king by " + describe(first(checkers));
    }

    private String compulsoryCapture() {
        return Arrays.stream(legal.toArray())
                .mapToObj(writer)
                .collect(Collectors.joining(", ", "a capture is compulsory (", ")"));
    }

    private String describe(int square) {
        return "the " + Pieces.name(board.roleAt(square)) + " on " + name(square);
    }
}
