package org.crownhead.chess.board;

import static org.crownhead.chess.board.ChessPieces.BLACK;
import static org.crownhead.chess.board.ChessPieces.KING;
import static org.crownhead.chess.board.ChessPieces.NO_ROLE;
import static org.crownhead.chess.board.ChessPieces.WHITE;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.crownhead.chess.rules.OrthodoxRules;
import org.crownhead.spi.MoveList;
import org.crownhead.spi.PieceList;
import org.crownhead.spi.Side;

/** The orthodox board: a stack of snapshots, of which the top one is the position. */
public abstract class BoardState implements ChessState {
    private final MoveList scratch = new MoveList();
    private final boolean hasCheck;
    /** The history up to {@link #top}, and then snapshots to be filled in. */
    private Snapshot[] stack;

    private int top;
    private int pliesBeforeHistory;

    protected BoardState(FenFields fields, OrthodoxRules rules) {
        hasCheck = rules.hasCheck();
        stack = new Snapshot[] {new Snapshot(rules)};
        stack[0].setUp(fields);
        pliesBeforeHistory = 2 * (fields.moveNumber() - 1) + fields.turn();
    }

    protected BoardState(BoardState other) {
        hasCheck = other.hasCheck;
        top = other.top;
        stack = new Snapshot[top + 1];
        Arrays.setAll(stack, ply -> other.stack[ply].copy());
        pliesBeforeHistory = other.pliesBeforeHistory;
    }

    /** Replaces the position by one without history or rights, given a byte of checks for each side. */
    public void reset(PieceList pieces, int checksGiven) {
        top = 0;
        stack[0].setUp(pieces, checksGiven);
        pliesBeforeHistory = turn();
    }

    /** Returns the position, which stays as it is until the move that led to it is unmade. */
    public Snapshot current() {
        return stack[top];
    }

    @Override
    public void make(long move) {
        Snapshot before = current();
        push().play(before, move);
    }

    public void makeNull() {
        Snapshot before = current();
        push().playNull(before);
    }

    @Override
    public void unmake() {
        top--;
    }

    @Override
    public long key() {
        return current().key();
    }

    @Override
    public boolean hasOccurred(int times) {
        int oldest = Math.max(0, top - halfmoveClock());
        long key = key();
        int missing = times - 1;
        // A position recurs after four plies at the soonest, so the search ends where too few are left.
        for (int ply = top - 4; ply - 4 * (missing - 1) >= oldest; ply -= 2) {
            if (stack[ply].key() == key && --missing == 0) {
                return true;
            }
        }
        return false;
    }

    @Override
    public FenFields fields() {
        int enPassant = current().enPassant();
        return new FenFields(
                IntStream.range(0, Long.SIZE).mapToObj(this::pieceAt).toList(),
                Map.of(),
                Collections.nCopies(2 * NO_ROLE, 0),
                turn(),
                Squares.list(current().castlingRooks()),
                enPassant == Snapshot.NO_EN_PASSANT ? List.of() : List.of(enPassant),
                List.of(checksGiven(WHITE), checksGiven(BLACK)),
                halfmoveClock(),
                moveNumber());
    }

    @Override
    public List<Integer> checkedPieces(int colour) {
        long king = hasCheck ? colour(colour) & role(KING) : 0;
        return king == 0 || attackers(Squares.first(king), colour ^ 1).isEmpty() ? List.of() : Squares.list(king);
    }

    @Override
    public List<Integer> attackers(int square, int colour) {
        return Squares.list(ChecksAndPins.attackers(current(), square, occupied()) & colour(colour));
    }

    @Override
    public boolean isCapture(long move) {
        return current().victim(move) != NO_ROLE;
    }

    @Override
    public int castlingDestination(long move) {
        return CastlingPaths.kingTo(ChessMove.from(move), ChessMove.to(move));
    }

    @Override
    public Side sideToMove() {
        return ChessPieces.side(turn());
    }

    @Override
    public int turn() {
        return current().turn();
    }

    @Override
    public int pieceAt(int square) {
        return current().pieceAt(square);
    }

    public long occupied() {
        return current().occupied();
    }

    public long colour(int colour) {
        return current().colour(colour);
    }

    public long role(int role) {
        return current().role(role);
    }

    /** Returns whether a side may still castle, or the side to move may capture en passant. */
    public boolean hasRights() {
        return current().castlingRooks() != 0 || current().enPassant() != Snapshot.NO_EN_PASSANT;
    }

    @Override
    public int checksGiven(int colour) {
        return current().checksGiven(colour);
    }

    @Override
    public int halfmoveClock() {
        return current().halfmoveClock();
    }

    @Override
    public int moveNumber() {
        return (pliesBeforeHistory + top) / 2 + 1;
    }

    @Override
    public MoveList scratch() {
        return scratch;
    }

    private Snapshot push() {
        if (++top == stack.length) {
            grow();
        }
        return stack[top];
    }

    private void grow() {
        stack = Arrays.copyOf(stack, top + top / 2 + 4);
        for (int ply = top; ply < stack.length; ply++) {
            stack[ply] = stack[0].copy();
        }
    }
}
