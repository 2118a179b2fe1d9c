package org.crownhead.chess.general;

import java.util.function.Function;
import org.crownhead.chess.board.ChessMove;
import org.crownhead.chess.board.ChessPieces;
import org.crownhead.chess.board.FenFields;
import org.crownhead.chess.general.board.GeneralState;
import org.crownhead.chess.general.board.RuleHooks;
import org.crownhead.chess.general.movegen.LegalMoves;
import org.crownhead.chess.general.tables.GameTables;
import org.crownhead.chess.general.tables.SquareSet;
import org.crownhead.spi.MoveList;
import org.jspecify.annotations.Nullable;

/** A position under any rule set, with the scratch space in which its moves are generated. */
public final class GeneralBoard extends GeneralState {
    /** How many plies of a line keep their threats. */
    private static final int THREAT_SLOTS = 16;

    private final LegalMoves moves = new LegalMoves(this);
    private final SquareSet scratchSquares = new SquareSet();
    private final MoveList goalScratch = new MoveList();
    private final @Nullable GeneralThreats[] threats = new GeneralThreats[THREAT_SLOTS];

    public GeneralBoard(GameTables tables, Function<GeneralState, RuleHooks> newHooks, FenFields fields) {
        super(tables, newHooks, fields);
    }

    private GeneralBoard(GeneralBoard other) {
        super(other);
    }

    public LegalMoves moves() {
        return moves;
    }

    /** Returns the type of piece that makes a move or is dropped: any, for the pass of a side without a king. */
    public int movedType(long move) {
        int piece = pieceAt(ChessMove.from(move));
        return piece == EMPTY ? ChessMove.newType(move) : ChessPieces.role(piece);
    }

    /** Returns the threats of this ply, which a search finds still valid when it returns from a deeper one. */
    public GeneralThreats threats() {
        int slot = (2 * moveNumber() + turn()) & (THREAT_SLOTS - 1);
        GeneralThreats cached = threats[slot];
        if (cached == null) {
            cached = new GeneralThreats(tables().anyType);
            threats[slot] = cached;
        }
        return cached;
    }

    /** Returns a set that any method may overwrite. */
    public SquareSet scratchSquares() {
        return scratchSquares;
    }

    /** Returns a list for the goals alone, which are tested while {@link #scratch} is being filled. */
    MoveList goalScratch() {
        return goalScratch;
    }

    @Override
    public GeneralBoard copy() {
        return new GeneralBoard(this);
    }
}
