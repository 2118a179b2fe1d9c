package org.crownhead.engine.search;

import java.util.Arrays;
import org.crownhead.engine.eval.Evaluation;
import org.crownhead.engine.eval.Evaluator;
import org.crownhead.game.Position;
import org.crownhead.spi.Board;
import org.crownhead.spi.Heuristics;
import org.crownhead.spi.MoveGenerator;
import org.crownhead.spi.MoveList;
import org.crownhead.spi.Outcome;
import org.crownhead.spi.Rules;

/** One thread's place in the game tree: the only part of the search that speaks to the variant. */
final class Tree<B extends Board> {
    /** In place of the class of a move. */
    static final int NULL_MOVE = -1;

    /** Reading the time costs as much as a tenth of a node, but a plugin's node may take a millisecond. */
    private static final int NODES_BETWEEN_LOOKS = 32;

    private final B board;
    private final MoveGenerator<B> generator;
    private final Rules<B> rules;
    private final Heuristics<B> heuristics;
    private final Evaluator evaluator;
    private final Budget budget;
    private final Corrections corrections;
    private final MoveList scratch = new MoveList();
    private Frame[] frames = {new Frame(), new Frame(), new Frame()};
    private int ply;
    private long nodes;
    private long mostNodes = Long.MAX_VALUE;
    private boolean stopped;

    Tree(Position<B> position, Evaluation evaluation, Corrections corrections, Budget budget) {
        this.board = position.board();
        this.generator = position.variant().moveGenerator();
        this.rules = position.variant().rules();
        this.heuristics = position.variant().heuristics();
        this.evaluator = evaluation.follow(position);
        this.corrections = corrections;
        this.budget = budget;
    }

    int ply() {
        return ply;
    }

    long nodes() {
        return nodes;
    }

    /** Starts to enforce the limit on nodes, once there is a move to fall back on. */
    void limitNodes() {
        mostNodes = budget.nodes();
        stopped |= nodes >= mostNodes;
    }

    /** Returns whether the budget has run out, after which every score is meaningless. */
    boolean isStopped() {
        return stopped;
    }

    /** Returns the frame of a ply near this one, from any number back to one ahead; before the root, the root's. */
    Frame frame(int offset) {
        return frames[Math.max(0, ply + offset)];
    }

    long key() {
        return board.key();
    }

    /** Makes a move on the board alone, to be followed by {@link #descend} or {@link #retract}. */
    void play(long move) {
        board.make(move);
    }

    void retract() {
        board.unmake();
    }

    boolean tryNullMove() {
        return heuristics.tryNullMove(board);
    }

    /** Goes down to the position that the board has just reached. */
    void descend(int moveClass) {
        evaluator.made();
        if (++ply + 1 == frames.length) {
            frames = Arrays.copyOf(frames, frames.length + 1);
            frames[ply + 1] = new Frame();
        }
        frames[ply].arrival = moveClass;
        frames[ply].clearLine();
        if (++nodes >= mostNodes || (nodes % NODES_BETWEEN_LOOKS == 0 && budget.mustStop())) {
            stopped = true;
        }
    }

    /** Takes the last move back and goes up. */
    void ascend() {
        ply--;
        board.unmake();
        evaluator.unmade();
    }

    /** Fills this ply's frame with the legal moves and returns their number. */
    int generate() {
        MoveList moves = frames[ply].moves;
        moves.clear();
        generator.generate(board, moves);
        return moves.size();
    }

    void generateTactical() {
        MoveList moves = frames[ply].moves;
        moves.clear();
        heuristics.generateTactical(board, moves);
    }

    int countMoves() {
        return generator.count(board, scratch);
    }

    boolean isForcing() {
        return heuristics.isForcing(board);
    }

    int gain(long move) {
        return heuristics.gain(board, move);
    }

    int risk(long move) {
        return heuristics.risk(board, move);
    }

    /** Returns the variant's class of a move, made distinct for the two sides. */
    int moveClass(long move) {
        return board.sideToMove().ordinal() * Heuristics.MOVE_CLASSES + heuristics.moveClass(board, move);
    }

    int estimate(int mobility) {
        return Scores.estimate(evaluator.score(mobility) + corrections.of(evaluator.outline(), board.sideToMove()));
    }

    /** Notes by how much a search of some depth has exceeded this position's estimate. */
    void correct(int excess, int depth) {
        corrections.learn(evaluator.outline(), board.sideToMove(), excess, depth);
    }

    /** Returns the score of a position with no move. */
    int finalScore() {
        return score(rules.outcome(board));
    }

    /** Returns the score if a count or a repetition ends the line here, and otherwise {@link Scores#UNKNOWN}. */
    int adjudicate() {
        Outcome outcome = rules.adjudicate(board);
        if (outcome == null && !heuristics.isAsGoodAsDrawn(board) && ply < Scores.MOST_PLIES) {
            return Scores.UNKNOWN;
        }
        int mobility = countMoves();
        if (mobility == 0) {
            return finalScore();
        }
        return outcome != null ? score(outcome) : ply < Scores.MOST_PLIES ? Scores.DRAW : estimate(mobility);
    }

    private int score(Outcome outcome) {
        if (outcome.isDraw()) {
            return Scores.DRAW;
        }
        return outcome.winner() == board.sideToMove() ? Scores.WIN - ply : ply - Scores.WIN;
    }
}
