package org.crownhead.chess.general.board;

import static org.crownhead.chess.board.ChessPieces.BLACK;
import static org.crownhead.chess.board.ChessPieces.WHITE;
import static org.crownhead.chess.general.tables.GameTables.NO_TYPE;
import static org.crownhead.spi.Layout.NO_SQUARE;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.crownhead.chess.board.ChessMove;
import org.crownhead.chess.board.ChessPieces;
import org.crownhead.chess.board.ChessState;
import org.crownhead.chess.board.FenFields;
import org.crownhead.chess.general.board.CastlingRights.Right;
import org.crownhead.chess.general.tables.GameTables;
import org.crownhead.chess.general.tables.PieceTables;
import org.crownhead.chess.general.tables.SquareSet;
import org.crownhead.spi.MoveList;
import org.crownhead.spi.PieceList;
import org.crownhead.spi.Side;

/** A position under any rule set, with its history, make and unmake. */
public abstract class GeneralState implements ChessState {
    private final GameTables tables;
    private final GeneralPlacement placement;
    private final CastlingRights castling;
    private final PlyStack history;
    private int pliesBeforeHistory;
    private final PieceMover mover;
    private final AttackFinder attacks;
    private final RoyalSafety safety;
    private final Function<GeneralState, RuleHooks> newHooks;
    private final RuleHooks hooks;
    private final EnPassant enPassant = new EnPassant(this);
    private final MoveList scratch = new MoveList();
    private int turn;

    protected GeneralState(GameTables tables, Function<GeneralState, RuleHooks> newHooks, FenFields fields) {
        this(
                tables,
                newHooks,
                new GeneralPlacement(tables, fields),
                new CastlingRights(tables, fields),
                new PlyStack(),
                2 * (fields.moveNumber() - 1) + fields.turn());
        PlyState state = history.top();
        state.castlingRights = castling.all();
        state.addChecks(WHITE, fields.checks().get(WHITE));
        state.addChecks(BLACK, fields.checks().get(BLACK));
        state.halfmoveClock = fields.halfmoveClock();
        enPassant.read(state, fields.enPassant());
        complete(state);
    }

    protected GeneralState(GeneralState other) {
        this(
                other.tables,
                other.newHooks,
                new GeneralPlacement(other.placement),
                other.castling,
                new PlyStack(other.history),
                other.pliesBeforeHistory);
    }

    private GeneralState(
            GameTables tables,
            Function<GeneralState, RuleHooks> newHooks,
            GeneralPlacement placement,
            CastlingRights castling,
            PlyStack history,
            int pliesBefore) {
        this.tables = tables;
        this.placement = placement;
        this.castling = castling;
        this.history = history;
        pliesBeforeHistory = pliesBefore;
        turn = (pliesBefore + history.plies()) & 1;
        mover = new PieceMover(tables, placement);
        attacks = new AttackFinder(tables, placement);
        safety = new RoyalSafety(this, tables, placement, attacks);
        this.newHooks = newHooks;
        hooks = newHooks.apply(this);
    }

    @Override
    public final void make(long move) {
        int victim = victimSquare(move);
        PlyState last = history.top();
        PlyState state = history.push(move, placement);
        boolean passedSquares = false;
        switch (ChessMove.kind(move)) {
            case ChessMove.PASS -> state.passes = last.passes + 1;
            case ChessMove.CASTLING -> mover.castle(castling.of(move));
            case ChessMove.DROP -> {
                int dropped = ChessPieces.piece(turn, ChessMove.newType(move));
                mover.drop(dropped, ChessMove.to(move));
                if (tables.piece(dropped).dropRestartsClock) {
                    restartClock(state);
                }
            }
            default -> passedSquares = movePiece(state, move, victim);
        }
        for (int i = state.changesBefore; state.castlingRights != 0 && i < placement.changes(); i++) {
            int square = placement.changedSquare(i);
            state.castlingRights &= square == NO_SQUARE ? -1 : ~castling.lostAt(square);
        }
        turn ^= 1;
        if (passedSquares) {
            enPassant.open(state, ChessMove.from(move), ChessMove.to(move));
        }
        if (tables.checksToWin > 0 && safety.isKingInCheck(turn)) {
            state.addChecks(turn ^ 1, 1);
        }
        complete(state);
    }

    /** Replaces the pieces on the board, and drops history and rights, given a byte of checks for each side. */
    public final void reset(PieceList pieces, int checks) {
        placement.reset(pieces);
        turn = pieces.turn().ordinal();
        pliesBeforeHistory = turn;
        complete(history.reset(checks));
    }

    /** Returns whether there is a right to castle or to capture en passant, or a pass to answer. */
    public final boolean hasState() {
        PlyState state = history.top();
        return (state.castlingRights | state.passes) != 0 || !state.enPassant.isEmpty();
    }

    /** Makes a null move. Repetitions and the halfmove clock do not reach back across it. */
    public final void makeNull() {
        PlyState state = history.push(ChessMove.NULL, placement);
        state.halfmoveClock = 0;
        state.reversiblePlies = 0;
        turn ^= 1;
        complete(state);
    }

    @Override
    public final void unmake() {
        PlyState undone = history.pop();
        placement.revertTo(undone.changesBefore, undone.placementKeyBefore);
        turn ^= 1;
    }

    /** Returns whether the piece may now be captured en passant. */
    private boolean movePiece(PlyState state, long move, int victim) {
        int from = ChessMove.from(move);
        int to = ChessMove.to(move);
        int kind = ChessMove.kind(move);
        PieceTables piece = tables.piece(placement.pieceAt(from));
        if (victim == NO_SQUARE) {
            mover.move(move, piece.piece);
        } else {
            int captured = placement.pieceAt(victim);
            mover.capture(move, piece.piece, victim);
            hooks.afterCapture(move, piece.piece, captured);
        }
        if (victim != NO_SQUARE
                || kind == ChessMove.PROMOTION
                || (kind == ChessMove.PIECE_PROMOTION && !tables.demotes)
                || (piece.restartsClock && !piece.from(to).quiet().contains(from))) {
            restartClock(state);
        }
        return kind == ChessMove.NORMAL
                && piece.from(from).initialOnly().contains(to)
                && placement.pieceAt(to) == piece.piece;
    }

    /** Where captured pieces return, so can any position. */
    private void restartClock(PlyState state) {
        state.halfmoveClock = 0;
        if (!tables.capturesToHand && !hooks.altersCaptures()) {
            state.reversiblePlies = 0;
        }
    }

    private void complete(PlyState state) {
        state.isCheckKnown = false;
        state.isKingInCheck = tables.perpetualCheckLoses && safety.isKingInCheck(turn);
        state.key = placement.key() + castling.key(state.castlingRights) + state.fieldsKey(turn);
    }

    /** Returns the square of the piece that a move captures, or {@link org.crownhead.spi.Layout#NO_SQUARE}. */
    public final int victimSquare(long move) {
        return switch (ChessMove.kind(move)) {
            case ChessMove.CASTLING, ChessMove.PASS -> NO_SQUARE;
            case ChessMove.EN_PASSANT -> enPassantVictim();
            default -> placement.pieceAt(ChessMove.to(move)) == EMPTY ? NO_SQUARE : ChessMove.to(move);
        };
    }

    /** Overwrites a set with the squares that the last move changed, and returns it. */
    public final SquareSet changedSquares(SquareSet squares) {
        squares.clear();
        for (int i = history.top().changesBefore; i < placement.changes(); i++) {
            if (placement.changedSquare(i) != NO_SQUARE) {
                squares.add(placement.changedSquare(i));
            }
        }
        return squares;
    }

    @Override
    public final FenFields fields() {
        List<Integer> squares = tables.geometry.all().toList();
        return new FenFields(
                squares.stream().map(this::pieceAt).toList(),
                squares.stream()
                        .filter(square -> placement.unpromotedType(square) != NO_TYPE)
                        .collect(Collectors.toMap(square -> square, placement::unpromotedType)),
                IntStream.range(0, 2 * tables.anyType).mapToObj(this::inHand).toList(),
                turn,
                castling.rooks(history.top().castlingRights),
                enPassant.write(history.top()),
                List.of(checksGiven(WHITE), checksGiven(BLACK)),
                halfmoveClock(),
                moveNumber());
    }

    @Override
    public final Side sideToMove() {
        return ChessPieces.side(turn);
    }

    @Override
    public final int turn() {
        return turn;
    }

    @Override
    public final int pieceAt(int square) {
        return placement.pieceAt(square);
    }

    @Override
    public final int inHand(int piece) {
        return placement.inHand(piece);
    }

    @Override
    public final long key() {
        return history.top().key;
    }

    @Override
    public final boolean isCheck() {
        PlyState state = history.top();
        if (!state.isCheckKnown) {
            state.isCheck = !safety.checked(turn).isEmpty();
            state.isCheckKnown = true;
        }
        return state.isCheck;
    }

    @Override
    public final List<Integer> checkedPieces(int colour) {
        return safety.checked(colour).toList();
    }

    @Override
    public final List<Integer> attackers(int square, int colour) {
        return attacks.attackers(square, colour, placement.occupied()).toList();
    }

    @Override
    public final boolean isCapture(long move) {
        return victimSquare(move) != NO_SQUARE;
    }

    @Override
    public final int castlingDestination(long move) {
        return castling.of(move).kingTo();
    }

    @Override
    public final int checksGiven(int colour) {
        return history.top().checksGiven(colour);
    }

    @Override
    public final int halfmoveClock() {
        return history.top().halfmoveClock;
    }

    @Override
    public final int moveNumber() {
        return (pliesBeforeHistory + history.plies()) / 2 + 1;
    }

    @Override
    public final boolean hasOccurred(int times) {
        return history.hasOccurred(times);
    }

    /** Returns whether a side has given check with every move while this position {@link #hasOccurred}. */
    public final boolean hasCheckedPerpetually(int colour, int times) {
        return history.wasAlwaysChecked(colour == turn ? 1 : 0, times);
    }

    @Override
    public final MoveList scratch() {
        return scratch;
    }

    @Override
    public final int passes() {
        return history.top().passes;
    }

    public final boolean stillHas(Right right) {
        return (history.top().castlingRights & right.bit()) != 0;
    }

    public final SquareSet enPassantSquares() {
        return history.top().enPassant;
    }

    final int enPassantVictim() {
        return history.top().enPassantVictim;
    }

    public final GameTables tables() {
        return tables;
    }

    public final GeneralPlacement placement() {
        return placement;
    }

    public final CastlingRights castling() {
        return castling;
    }

    public final EnPassant enPassant() {
        return enPassant;
    }

    public final RuleHooks hooks() {
        return hooks;
    }

    public final AttackFinder attacks() {
        return attacks;
    }

    public final RoyalSafety safety() {
        return safety;
    }
}
