package org.crownhead.engine.search;

import org.crownhead.engine.eval.Evaluator;
import org.crownhead.engine.time.TimeManager;
import org.crownhead.game.Position;
import org.crownhead.spi.Board;
import org.crownhead.spi.Heuristics;
import org.crownhead.spi.MoveGenerator;
import org.crownhead.spi.MoveList;
import org.crownhead.spi.Outcome;
import org.crownhead.spi.Rules;
import org.crownhead.tablebase.Prober;
import org.crownhead.tablebase.TableValue;
import org.crownhead.tablebase.judge.MoveCounts;
import org.jspecify.annotations.Nullable;

/** One thread's board, evaluator and node count. All of the search's calls to the variant are here. */
final class SearchContext<B extends Board> {
    /** The move class of a null move. */
    static final int NULL_MOVE = -1;

    /** Reading the clock costs a tenth of a node, but a plugin's node may take a millisecond. */
    private static final int NODES_PER_TIME_CHECK = 32;

    /** A capture this large may have had millions of routes, which take far longer to generate than a clock to read. */
    private static final int LARGE_GAIN = 10 * Heuristics.UNIT;

    /** Where every capture is legal, the first may be short, but the long ones are then among this many. */
    private static final int MANY_MOVES = 100;

    private final B board;
    private final MoveGenerator<B> generator;
    private final Rules<B> rules;
    private final Heuristics<B> heuristics;
    private final Evaluator evaluator;
    private final TimeManager time;
    private final CorrectionHistory corrections;
    private final @Nullable Prober<B> prober;
    private final MoveList scratch = new MoveList();
    private final boolean usesMobility;
    private final boolean usesCorrections;
    private long nodes;
    private long maxNodes = Long.MAX_VALUE;
    private boolean stopped;

    @SuppressWarnings("unchecked") // The tables are those of the position's variant.
    SearchContext(Position<B> position, ThreadData thread, TimeManager time) {
        this.board = position.board();
        this.generator = position.variant().moveGenerator();
        this.rules = position.variant().rules();
        this.heuristics = position.variant().heuristics();
        this.evaluator = thread.evaluation().newEvaluator(position);
        this.usesMobility = evaluator.usesMobility();
        this.corrections = thread.histories().corrections;
        this.usesCorrections = thread.options().uses(Technique.CORRECTION);
        this.prober = (Prober<B>) thread.prober();
        this.time = time;
    }

    long nodes() {
        return nodes;
    }

    /** Starts to enforce the limit on nodes, once there is a move to fall back on. */
    void limitNodes() {
        maxNodes = time.nodeLimit();
        stopped |= nodes >= maxNodes;
    }

    /** Returns whether a limit has been reached, after which every score is meaningless. */
    boolean isStopped() {
        return stopped;
    }

    long key() {
        return board.key();
    }

    /** Makes a move from a frame, on the board only. Follow it with {@link #push} or {@link #unmake}. */
    void make(StackFrame frame, long move, boolean isQuiet) {
        int moveClass = moveClass(move);
        board.make(move);
        describe(frame.next(), moveClass, isQuiet);
    }

    /** Makes a null move as {@link #make} makes others, unless zugzwang is likely. */
    boolean tryNullMove(StackFrame frame) {
        if (countMoves() <= Pruning.ZUGZWANG_MOBILITY || !heuristics.tryNullMove(board)) {
            return false;
        }
        describe(frame.next(), NULL_MOVE, false);
        return true;
    }

    void unmake() {
        board.unmake();
    }

    /** Enters the node that the board has just reached. */
    void push() {
        evaluator.onMake();
        if (++nodes >= maxNodes) {
            stopped = true;
        } else if (nodes % NODES_PER_TIME_CHECK == 0) {
            checkTime();
        }
    }

    /** Unmakes the last move and returns to the parent node. */
    void pop() {
        board.unmake();
        evaluator.onUnmake();
    }

    /** Fills a frame with the legal moves and returns their number. */
    int generate(StackFrame frame) {
        MoveList moves = frame.picker.moves;
        moves.clear();
        generator.generate(board, moves);
        if (moves.size() >= MANY_MOVES || (!moves.isEmpty() && Math.abs(gain(moves.get(0))) >= LARGE_GAIN)) {
            checkTime();
        }
        return moves.size();
    }

    /** Fills a frame with the tactical moves and returns their number. */
    int generateTactical(StackFrame frame) {
        MoveList moves = frame.picker.moves;
        moves.clear();
        heuristics.generateTactical(board, moves);
        return moves.size();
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

    /**
     * Sets a frame's static eval, from its TT entry if that has one, and returns false if it finds that there is no move.
     * A forcing position gets none, and is not tested, since its moves will be generated anyway.
     */
    boolean evaluate(StackFrame frame, long entry) {
        frame.rawEval = frame.isForcing ? Scores.NONE : TranspositionTable.eval(entry);
        if (!frame.isForcing && frame.rawEval == Scores.NONE) {
            int mobility = usesMobility ? countMoves() : generator.hasMoves(board, scratch) ? 1 : 0;
            if (mobility == 0) {
                return false;
            }
            frame.rawEval = rawEval(mobility);
        }
        frame.staticEval = usesCorrections && !frame.isForcing
                ? Scores.clamp(frame.rawEval + corrections.of(evaluator.correctionKeys(), board.sideToMove()))
                : frame.rawEval;
        return true;
    }

    int rawEval(int mobility) {
        return Scores.clamp(evaluator.score(mobility));
    }

    /** Correction history learns only from a bound that contradicts the static eval, and not from captures. */
    void updateCorrection(StackFrame frame, int score, int bound, int depth) {
        int side = score > frame.staticEval ? TranspositionTable.LOWER : TranspositionTable.UPPER;
        if (usesCorrections
                && !frame.isForcing
                && (bound & side) != 0
                && (bound == TranspositionTable.UPPER || gain(frame.bestMove) <= 0)) {
            corrections.update(evaluator.correctionKeys(), board.sideToMove(), score - frame.staticEval, depth);
        }
    }

    /** Returns the score of a position with no move. */
    int terminalScore(StackFrame frame) {
        return score(rules.outcome(board), frame.ply);
    }

    /**
     * Returns the score if a move counter, a repetition, a table or the ply limit ends the line, else
     * {@link Scores#NONE}. Once stopped, every line ends, so that no more moves are generated on the way back to the root.
     */
    int adjudicate(StackFrame frame) {
        if (stopped) {
            return Scores.DRAW;
        }
        Outcome outcome = rules.adjudicate(board);
        if (outcome == null && !heuristics.isAsGoodAsDrawn(board) && frame.ply < Scores.MAX_PLY) {
            return prober == null ? Scores.NONE : tableScore(prober.probe(board), frame.ply);
        }
        return finalScore(frame, outcome);
    }

    private int finalScore(StackFrame frame, @Nullable Outcome outcome) {
        if (!generator.hasMoves(board, scratch)) {
            return terminalScore(frame);
        }
        if (outcome != null) {
            return score(outcome, frame.ply);
        }
        return frame.ply < Scores.MAX_PLY ? Scores.DRAW : rawEval(countMoves());
    }

    /** Only a win that fits every move count is a mate. The root proves the others, once the game gets there. */
    private int tableScore(int value, int ply) {
        if (value <= TableValue.DRAW) {
            return value == TableValue.DRAW ? Scores.DRAW : Scores.NONE;
        }
        int plies = Math.min(TableValue.plies(value), Scores.MAX_TABLE_PLIES + 1);
        boolean fits = plies <= Math.min(MoveCounts.safePlies(rules, board), Scores.MAX_TABLE_PLIES);
        int score = (fits ? Scores.MATE : Scores.TABLE_WIN) - ply - plies;
        return TableValue.isWin(value) ? score : -score;
    }

    private void describe(StackFrame reached, int moveClass, boolean isQuiet) {
        reached.previousMove = moveClass;
        reached.followsQuietMove = isQuiet;
        reached.isForcing = heuristics.isForcing(board);
    }

    private void checkTime() {
        stopped |= time.mustStop();
    }

    private int score(Outcome outcome, int ply) {
        if (outcome.isDraw()) {
            return Scores.DRAW;
        }
        return outcome.winner() == board.sideToMove() ? Scores.MATE - ply : ply - Scores.MATE;
    }
}
