package org.crownhead.conformance;

import static org.crownhead.conformance.Violation.require;

import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import java.util.SplittableRandom;
import org.crownhead.game.Position;
import org.crownhead.spi.Board;
import org.crownhead.spi.Heuristics;
import org.crownhead.spi.Layout;
import org.crownhead.spi.MoveList;
import org.crownhead.spi.Outcome;
import org.crownhead.spi.Side;

/**
 * Holds each method of {@link Heuristics} to what the board and the rules say.
 *
 * @param <B> the variant's board
 */
final class HeuristicChecks<B extends Board> {
    private static final int MOVES_TRIED = 32;

    private final Walk<B> walk;
    private final B board;
    private final Layout layout;
    private final Heuristics<B> hints;
    private final Set<Long> earlierKeys = new HashSet<>();

    private HeuristicChecks(Walk<B> walk) {
        this.walk = walk;
        this.board = walk.board();
        this.layout = walk.variant().layout();
        this.hints = walk.variant().heuristics();
    }

    static void heuristics(Walk<?> walk) {
        HeuristicChecks<?> checks = new HeuristicChecks<>(walk);
        checks.pieceValues();
        walk.forEachPosition(() -> {
            checks.tallies();
            checks.drawn();
            walk.forSomeMoves(MOVES_TRIED, checks::move);
            checks.tacticalMoves();
            checks.linesEnd();
            checks.nullMove();
        });
    }

    private void pieceValues() {
        for (int piece = 0; piece < layout.pieces().size(); piece++) {
            int value = hints.pieceValue(piece);
            require(value == hints.pieceValue(piece), "pieceValue gives one piece two values");
        }
    }

    private void tallies() {
        for (Side side : Side.values()) {
            int tally = hints.tally(board, side);
            require(
                    tally >= 0 && tally < hints.tallies(),
                    () -> "tally gives " + tally + ", but must be from 0 to below tallies, which is "
                            + hints.tallies());
        }
    }

    private void drawn() {
        boolean hasStood = !earlierKeys.add(board.key());
        if (hints.isAsGoodAsDrawn(board) && !hasStood) {
            Outcome outcome = RulesChecks.outcome(walk.position(), walk.legal());
            require(
                    outcome == null
                            ? !walk.position().claims().isEmpty()
                                    || walk.position().outcome().isPresent()
                            : outcome.isDraw(),
                    "isAsGoodAsDrawn is true, but the position is new, and no draw stands or can be claimed");
        }
    }

    private void move(long move) {
        int moveClass = hints.moveClass(board, move);
        require(
                moveClass >= 0 && moveClass < Heuristics.MOVE_CLASSES,
                () -> "moveClass gives " + moveClass + " for " + walk.name(move) + ", outside 0 to MOVE_CLASSES");
        require(
                hints.gain(board, move) <= 0 || isTactical(move),
                () -> "gain is above 0 for " + walk.name(move)
                        + ", which neither changes the material nor ends the game");
        require(
                hints.gain(board, move) != 0 || hints.risk(board, move) >= 0,
                () -> "risk is below 0 for " + walk.name(move));
        int[] before = walk.position().pieces();
        int missed = walk.after(move, () -> unlistedChange(before));
        require(
                missed == Layout.NO_SQUARE,
                () -> "changedSquares leaves out " + layout.name(missed) + " after " + walk.name(move));
    }

    /** Returns a square that has changed although {@code changedSquares} does not list it, or none. */
    private int unlistedChange(int[] before) {
        int[] squares = new int[layout.squares()];
        int count = hints.changedSquares(board, squares);
        require(count >= 0 && count <= squares.length, () -> "changedSquares counts " + count + " squares");
        boolean[] listed = new boolean[squares.length];
        for (int square : Arrays.copyOf(squares, count)) {
            require(
                    square >= 0 && square < listed.length,
                    () -> "changedSquares names square " + square + ", which is off the board");
            listed[square] = true;
        }
        for (int square = 0; square < before.length; square++) {
            if (!listed[square] && board.pieceAt(square) != before[square]) {
                return square;
            }
        }
        return Layout.NO_SQUARE;
    }

    private void tacticalMoves() {
        if (hints.isForcing(board)) {
            return;
        }
        Set<Long> seen = new HashSet<>();
        for (long move : tactical(board)) {
            require(walk.isLegal(move), "generateTactical gives a move that generate does not");
            require(seen.add(move), () -> "generateTactical gives " + walk.name(move) + " twice");
            require(
                    seen.size() > MOVES_TRIED || isTactical(move),
                    () -> "generateTactical gives " + walk.name(move)
                            + ", which neither changes the material nor ends the game");
        }
    }

    /** Follows one line as a search does past its depth. Filling and clearing the board twice is ample for any. */
    private void linesEnd() {
        if (!hints.isForcing(board) && tactical(board).length == 0) {
            return;
        }
        Position<B> position = walk.position().copy();
        SplittableRandom random = walk.random();
        int longest = 100 + 4 * layout.squares();
        for (int ply = 0; ply < longest; ply++) {
            long[] legal = walk.movesOf(position);
            long[] moves = hints.isForcing(position.board()) ? legal : tactical(position.board());
            long[] playable = Arrays.stream(moves)
                    .filter(move -> Walk.contains(legal, move))
                    .toArray();
            if (playable.length == 0) {
                return;
            }
            position.board().make(playable[random.nextInt(playable.length)]);
        }
        throw new Violation(
                "isForcing and generateTactical lead on for " + longest + " plies: such lines must end soon");
    }

    private void nullMove() {
        Snapshot before = walk.snapshot();
        Side mover = board.sideToMove();
        long key = board.key();
        int[] pieces = walk.position().pieces();
        if (!hints.tryNullMove(board)) {
            before.requireSame(walk.snapshot(), () -> "tryNullMove returned false, but changed");
            return;
        }
        require(board.sideToMove() == mover.opponent(), "tryNullMove returned true, but did not hand the turn over");
        require(Arrays.equals(pieces, walk.position().pieces()), "tryNullMove moved a piece");
        require(board.key() != key, "tryNullMove left the key as it was, but the key covers the side to move");
        unlistedChange(pieces);
        Snapshot passed = walk.snapshot();
        long[] replies = walk.movesOf(walk.position());
        if (replies.length > 0) {
            walk.after(replies[walk.random().nextInt(replies.length)], walk::snapshot);
            passed.requireSame(walk.snapshot(), () -> "taking back a reply to a null move did not restore");
        }
        board.unmake();
        before.requireSame(walk.snapshot(), () -> "taking back a null move did not restore");
    }

    private long[] tactical(B of) {
        MoveList moves = new MoveList();
        hints.generateTactical(of, moves);
        return moves.toArray();
    }

    private boolean isTactical(long move) {
        int[] before = material();
        return walk.after(move, () -> !Arrays.equals(before, material()) || walk.movesOf(walk.position()).length == 0);
    }

    /** Counts the squares that hold each piece, and then each side's tally. */
    private int[] material() {
        int kinds = layout.pieces().size();
        int[] counts = new int[kinds + 2];
        for (int piece : walk.position().pieces()) {
            if (piece != Board.EMPTY) {
                counts[piece]++;
            }
        }
        for (Side side : Side.values()) {
            counts[kinds + side.ordinal()] = hints.tally(board, side);
        }
        return counts;
    }
}
