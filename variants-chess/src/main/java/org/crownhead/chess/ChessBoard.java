package org.crownhead.chess;

import static org.crownhead.chess.Pieces.BISHOP;
import static org.crownhead.chess.Pieces.BLACK;
import static org.crownhead.chess.Pieces.KING;
import static org.crownhead.chess.Pieces.NO_ROLE;
import static org.crownhead.chess.Pieces.PAWN;
import static org.crownhead.chess.Pieces.QUEEN;
import static org.crownhead.chess.Pieces.ROOK;
import static org.crownhead.chess.Pieces.WHITE;
import static org.crownhead.chess.Squares.bit;

import org.crownhead.spi.Board;
import org.crownhead.spi.Keys;
import org.crownhead.spi.MoveList;
import org.crownhead.spi.Side;

/** A position of chess, or of a game derived from it, with the moves that led to it. */
public final class ChessBoard implements Board {
    /** Stands for no en passant square; a1 never is one. */
    static final int NO_EN_PASSANT = 0;

    private final Men men;
    private final History history;
    private final MoveList scratch = new MoveList();
    private final Perils perils = new Perils();
    /** Every square if a king must be kept out of check, and none if it is a piece like any other. */
    private final long royalty;

    private final boolean countsChecks;
    private final int pliesBeforeHistory;
    private int turn;
    private long castlingRooks;
    /** Set only where the capture is legal, since only then does it tell positions apart (9.2.3). */
    private int enPassant;
    /** The checks that each side has given, a byte each with White's lowest, where the laws count them. */
    private int checks;

    private int halfmoveClock;

    ChessBoard(Setup setup, Laws laws) {
        men = new Men(setup.men());
        history = new History();
        royalty = laws.hasCheck() ? Squares.ALL : 0;
        countsChecks = laws.checksToWin() > 0;
        turn = setup.turn();
        pliesBeforeHistory = 2 * (setup.moveNumber() - 1) + turn;
        castlingRooks = setup.castlingRooks();
        checks = setup.whiteChecks() | setup.blackChecks() << 8;
        halfmoveClock = setup.halfmoveClock();
        if (setup.enPassant() != NO_EN_PASSANT) {
            offerEnPassant(setup.enPassant());
        }
    }

    private ChessBoard(ChessBoard other) {
        men = new Men(other.men);
        history = new History(other.history);
        royalty = other.royalty;
        countsChecks = other.countsChecks;
        turn = other.turn;
        pliesBeforeHistory = other.pliesBeforeHistory;
        castlingRooks = other.castlingRooks;
        enPassant = other.enPassant;
        checks = other.checks;
        halfmoveClock = other.halfmoveClock;
    }

    /** Returns the bitboard of a side's pieces: a1 is bit 0, b1 is bit 1 and h8 is bit 63. */
    public long pieces(Side side) {
        return colour(side.ordinal());
    }

    /** Returns the bitboard of a side's pieces of one kind. */
    public long pieces(Side side, Role role) {
        return pieces(side) & role(role.ordinal());
    }

    /** Returns whether the side to move is in check: never, in a game without check. */
    public boolean isCheck() {
        return Threats.checkers(this) != 0;
    }

    @Override
    public Side sideToMove() {
        return Pieces.side(turn);
    }

    @Override
    public int pieceAt(int square) {
        int role = roleAt(square);
        return role == NO_ROLE ? EMPTY : Pieces.piece((int) (colour(BLACK) >>> square) & 1, role);
    }

    @Override
    public long key() {
        // The rights lie on the back ranks, which leaves the bits between them for the rest.
        long state = castlingRooks | (long) (checks << 8 | enPassant << 1 | turn) << 16;
        return men.key() ^ Keys.mix(~state);
    }

    @Override
    public void make(long move) {
        int from = Moves.from(move);
        int to = Moves.to(move);
        int role = roleAt(from);
        int victim = Moves.isCastling(move) ? NO_ROLE : roleAt(to);
        remember(move, victim);
        halfmoveClock = role == PAWN || victim != NO_ROLE ? 0 : halfmoveClock + 1;
        castlingRooks &= ~(bit(from) | bit(to) | (role == KING ? us() : 0));
        if (victim != NO_ROLE) {
            men.remove(turn ^ 1, victim, to);
        }
        men.remove(turn, role, from);
        if (Moves.kind(move) == Moves.PLAIN || Moves.kind(move) == Moves.DOUBLE_STEP) {
            men.put(turn, role, to);
        } else {
            finishSpecialMove(move);
        }
        handOver();
        if (Moves.kind(move) == Moves.DOUBLE_STEP) {
            offerEnPassant((from + to) >> 1);
        }
        if (countsChecks && isCheck()) {
            checks += 1 << (8 * (turn ^ 1));
        }
    }

    @Override
    public void unmake() {
        long move = history.lastMove();
        int victim = history.lastVictim();
        castlingRooks = history.lastCastlingRooks();
        enPassant = history.lastEnPassant();
        checks = history.lastChecks();
        halfmoveClock = history.lastHalfmoveClock();
        history.pop();
        turn ^= 1;
        int to = Moves.to(move);
        if (Moves.kind(move) != Moves.PLAIN && Moves.kind(move) != Moves.DOUBLE_STEP) {
            undoSpecialMove(move);
        } else if (move != Moves.NULL) {
            int role = roleAt(to);
            men.remove(turn, role, to);
            men.put(turn, role, Moves.from(move));
        }
        if (victim != NO_ROLE) {
            men.put(turn ^ 1, victim, to);
        }
    }

    @Override
    public ChessBoard copy() {
        return new ChessBoard(this);
    }

    /** Hands the turn over without a move. No repetition or count of moves reaches back across it. */
    void makeNull() {
        remember(Moves.NULL, NO_ROLE);
        halfmoveClock = 0;
        handOver();
    }

    /** Returns whether this position has stood here at least so many times, this one included (9.2). */
    boolean hasStood(int times) {
        return halfmoveClock >= 4 * (times - 1) && history.holds(key(), times - 1, halfmoveClock);
    }

    int turn() {
        return turn;
    }

    long us() {
        return men.colour(turn);
    }

    long them() {
        return men.colour(turn ^ 1);
    }

    long occupied() {
        return men.occupied();
    }

    long colour(int colour) {
        return men.colour(colour);
    }

    long role(int role) {
        return men.role(role);
    }

    int roleAt(int square) {
        return men.roleAt(square);
    }

    long diagonalSliders() {
        return role(BISHOP) | role(QUEEN);
    }

    long straightSliders() {
        return role(ROOK) | role(QUEEN);
    }

    /** Returns our king, if it must be kept out of check. */
    long royalKing() {
        return us() & role(KING) & royalty;
    }

    /** Returns the role that a legal move captures, if any. */
    int victim(long move) {
        return switch (Moves.kind(move)) {
            case Moves.CASTLING -> NO_ROLE;
            case Moves.EN_PASSANT -> PAWN;
            default -> roleAt(Moves.to(move));
        };
    }

    long castlingRooks() {
        return castlingRooks;
    }

    int enPassant() {
        return enPassant;
    }

    int checksGiven(int colour) {
        return (colour == WHITE ? checks : checks >> 8) & 0xFF;
    }

    int halfmoveClock() {
        return halfmoveClock;
    }

    int moveNumber() {
        return (pliesBeforeHistory + history.plies()) / 2 + 1;
    }

    long lastMove() {
        return history.lastMove();
    }

    /** Returns a list that any method may overwrite. */
    MoveList scratch() {
        return scratch;
    }

    /** Returns what {@link Perils#of} does for a move. */
    int perils(int role, int from, int to) {
        return perils.of(this, role, from, to);
    }

    private void remember(long move, int victim) {
        history.push(key(), castlingRooks, move, victim, enPassant, checks, halfmoveClock);
    }

    private void handOver() {
        turn ^= 1;
        enPassant = NO_EN_PASSANT;
    }

    private void offerEnPassant(int square) {
        long neighbours = Attacks.pawns(turn ^ 1, bit(square)) & us() & role(PAWN);
        if (neighbours != 0 && Threats.enPassantCapturers(this, square) != 0) {
            enPassant = square;
        }
    }

    private void finishSpecialMove(long move) {
        int from = Moves.from(move);
        int to = Moves.to(move);
        switch (Moves.kind(move)) {
            case Moves.CASTLING -> {
                men.remove(turn, ROOK, to);
                men.put(turn, KING, Castles.kingTo(from, to));
                men.put(turn, ROOK, Castles.rookTo(from, to));
            }
            case Moves.EN_PASSANT -> {
                men.remove(turn ^ 1, PAWN, Moves.passedPawn(move));
                men.put(turn, PAWN, to);
            }
            default -> men.put(turn, Moves.kind(move), to);
        }
    }

    private void undoSpecialMove(long move) {
        int from = Moves.from(move);
        int to = Moves.to(move);
        if (Moves.isCastling(move)) {
            men.remove(turn, KING, Castles.kingTo(from, to));
            men.remove(turn, ROOK, Castles.rookTo(from, to));
            men.put(turn, KING, from);
            men.put(turn, ROOK, to);
            return;
        }
        men.remove(turn, roleAt(to), to);
        men.put(turn, PAWN, from);
        if (Moves.kind(move) == Moves.EN_PASSANT) {
            men.put(turn ^ 1, PAWN, Moves.passedPawn(move));
        }
    }
}
