package org.crownhead.chess.general.movegen;

import static org.crownhead.chess.general.tables.SquareSet.END;

import org.crownhead.chess.board.ChessMove;
import org.crownhead.chess.general.board.CastlingRights.Right;
import org.crownhead.chess.general.board.GeneralPlacement;
import org.crownhead.chess.general.board.GeneralState;
import org.crownhead.chess.general.tables.GameTables;
import org.crownhead.chess.general.tables.PieceTables;
import org.crownhead.chess.general.tables.SideTables;
import org.crownhead.chess.general.tables.SquareMoves;
import org.crownhead.chess.general.tables.SquareSet;
import org.crownhead.chess.rules.ChessRule;
import org.crownhead.chess.rules.ChessRuleSet;
import org.crownhead.spi.MoveList;
import org.jspecify.annotations.Nullable;

/** Lists or counts the moves that the rules of movement allow on one board, whether or not a goal has been reached. */
public final class LegalMoves {
    private final GeneralState board;
    private final GameTables tables;
    private final GeneralPlacement placement;
    private final MoveCollector collector;
    private final PromotionMoves promotions;
    private final PawnSteps pawnSteps;
    private final boolean mustCapture;
    private final boolean mayDrop;
    private final boolean mustDrop;
    private final int undoubledType;
    private final SquareSet wanted = new SquareSet();
    private final SquareSet allowed = new SquareSet();
    private final SquareSet origins = new SquareSet();
    private final SquareSet targets = new SquareSet();

    public LegalMoves(GeneralState board) {
        this.board = board;
        tables = board.tables();
        placement = board.placement();
        collector = new MoveCollector(board);
        promotions = new PromotionMoves(board, collector);
        pawnSteps = new PawnSteps(placement, collector);
        ChessRuleSet rules = tables.rules;
        mustCapture = rules.get(ChessRule.MUST_CAPTURE);
        mayDrop = rules.get(ChessRule.DROPS);
        mustDrop = mayDrop && rules.get(ChessRule.MUST_DROP);
        undoubledType = rules.typeOf(rules.get(ChessRule.NO_DOUBLED_DROP).orElse(""));
    }

    /** Returns the number of moves, and adds them to a list if one is given. */
    public int all(@Nullable MoveList moves) {
        collector.start(moves);
        SideTables side = tables.side(board.turn());
        if (addCompulsory(side)) {
            return collector.count();
        }
        addBoardMoves(side, tables.geometry.all());
        if (mayDrop) {
            addDrops(side, END);
        }
        addCastling();
        if (side.passesAtWill || (side.passesOnStalemate && collector.count() == 0)) {
            addPass();
        }
        return collector.count();
    }

    /** Returns whether there is a move. A rule that compels some moves never forbids all, so any move settles it. */
    public boolean exist() {
        collector.start(null);
        SideTables side = tables.side(board.turn());
        SquareSet all = tables.geometry.all();
        addPawnSteps(side, all);
        origins.removeAll(collector.pins.riskyOrigins);
        for (int from = origins.first(); from != END && collector.count() == 0; from = origins.next(from)) {
            addPieceMoves(side, 1L << from, 0, from & Long.SIZE, all);
        }
        return collector.count() > 0 || all(null) > 0;
    }

    public CheckFinder checks() {
        return collector.checks;
    }

    /**
     * Lists the captures, the pieces' moves to some more squares, and the drops that aim at the enemy's king: or the
     * compulsory moves, if there are any.
     */
    public void tacticalCandidates(SquareSet squares, MoveList moves) {
        collector.start(moves);
        SideTables side = tables.side(board.turn());
        if (addCompulsory(side)) {
            return;
        }
        addBoardMoves(side, wanted.set(squares).addAll(placement.colour(board.turn() ^ 1)));
        int king = mayDrop ? board.safety().king(board.turn() ^ 1) : END;
        if (king != END) {
            addDrops(side, king);
        }
    }

    public boolean isCaptureCompulsory() {
        if (!mustCapture) {
            return false;
        }
        collector.start(null);
        addBoardMoves(tables.side(board.turn()), placement.colour(board.turn() ^ 1));
        return collector.count() > 0;
    }

    private boolean addCompulsory(SideTables side) {
        if (mustDrop) {
            addDrops(side, END);
        }
        if (mustCapture && collector.count() == 0) {
            addBoardMoves(side, placement.colour(board.turn() ^ 1));
        }
        return collector.count() > 0;
    }

    /** Adds the moves to some squares, and all captures en passant. */
    private void addBoardMoves(SideTables side, SquareSet squares) {
        addPawnSteps(side, squares);
        if (origins.low() != 0) {
            addPieceMoves(side, origins.low(), collector.pins.riskyOrigins.low(), 0, squares);
        }
        if (origins.high() != 0) {
            addPieceMoves(side, origins.high(), collector.pins.riskyOrigins.high(), Long.SIZE, squares);
        }
        if (!board.enPassantSquares().isEmpty()) {
            addEnPassant(board.enPassantSquares());
        }
    }

    /** Adds the moves of the ordinary pawns to some squares, and leaves the other pieces in {@link #origins}. */
    private void addPawnSteps(SideTables side, SquareSet squares) {
        allowed.set(squares).retainAll(collector.pins.answers);
        origins.set(placement.colour(board.turn()));
        if (side.pawns != null && tables.mayGiveCheck) {
            origins.removeAll(pawnSteps.add(side.pawns, placement.colour(board.turn() ^ 1), allowed));
        }
    }

    private void addEnPassant(SquareSet passed) {
        for (int to = passed.first(); to != END; to = passed.next(to)) {
            targets.set(board.enPassant().capturers(to));
            for (int from = targets.first(); from != END; from = targets.next(from)) {
                collector.addIfLegal(ChessMove.of(from, to, ChessMove.EN_PASSANT));
            }
        }
    }

    private void addPieceMoves(SideTables side, long pieces, long risky, int firstSquare, SquareSet squares) {
        long low = placement.occupied().low();
        long high = placement.occupied().high();
        SquareSet enemies = placement.colour(board.turn() ^ 1);
        for (long rest = pieces; rest != 0; rest &= rest - 1) {
            int from = firstSquare + Long.numberOfTrailingZeros(rest);
            SquareMoves moves = tables.plainMoves(placement.pieceAt(from), from);
            if (moves == null || (risky & Long.lowestOneBit(rest)) != 0) {
                addUnusualMoves(side, from, squares);
            } else {
                collector.addSafeMoves(
                        from,
                        moves.lowTargets(low, high, enemies.low()) & allowed.low(),
                        moves.highTargets(low, high, enemies.high()) & allowed.high());
            }
        }
    }

    private void addUnusualMoves(SideTables side, int from, SquareSet squares) {
        PieceTables piece = tables.piece(placement.pieceAt(from));
        piece.from(from).targets(targets, placement.occupied(), placement.colour(board.turn() ^ 1));
        targets.retainAll(piece.isRoyal ? squares : allowed);
        if (!piece.isPlain) {
            promotions.add(side, piece, from, targets);
            targets.retainAll(piece.restingSquares);
        }
        if (!tables.mayGiveCheck) {
            collector.checks.removeChecks(piece, from, targets);
        }
        collector.addMoves(from, targets.low(), targets.high());
    }

    /** Adds the drops that aim at a square, or all drops if that is {@link SquareSet#END}. */
    private void addDrops(SideTables side, int aim) {
        for (PieceTables piece : side.pieces) {
            if (placement.inHand(piece.piece) > 0) {
                targets.set(piece.dropSquares).removeAll(placement.occupied()).retainAll(collector.pins.answers);
                if (aim != END) {
                    targets.retainAll(piece.sources(aim));
                }
                if (piece.type == undoubledType) {
                    removeFilesOf(placement.squaresOf(piece.piece));
                }
                collector.addDrops(piece.type, targets);
            }
        }
    }

    private void removeFilesOf(SquareSet pieces) {
        for (int square = pieces.first(); square != END; square = pieces.next(square)) {
            targets.removeAll(tables.geometry.fileOf(square));
        }
    }

    private void addCastling() {
        for (Right right : board.castling().rights(board.turn())) {
            if (!right.path().intersects(placement.occupied()) && board.stillHas(right)) {
                collector.addIfLegal(right.move());
            }
        }
    }

    /** A side without any piece on the board cannot pass. */
    private void addPass() {
        if (!placement.colour(board.turn()).isEmpty()) {
            int king = board.safety().king(board.turn());
            int square = king == END ? 0 : king;
            collector.addIfLegal(ChessMove.of(square, square, ChessMove.PASS));
        }
    }
}
