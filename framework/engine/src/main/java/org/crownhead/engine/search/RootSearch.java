package org.crownhead.engine.search;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.LongPredicate;
import java.util.random.RandomGenerator;
import org.crownhead.engine.time.TimeManager;
import org.crownhead.game.Position;

/** One thread's root search: iterative deepening, aspiration windows and MultiPV. */
final class RootSearch {
    private static final int ASPIRATION_DEPTH = 5;
    private static final int FULL_WINDOW = 2 * Scores.INFINITE;
    private static final int MAX_FAIL_HIGH_REDUCTION = 2;
    /** How far past a mate to search for a shorter one, which reductions may have hidden. */
    private static final int PLIES_PAST_MATE = 8;

    private final SearchContext<?> context;
    private final TimeManager time;
    private final AlphaBeta alphaBeta;
    private final DepthRules depthRules;
    private final StackFrame frame;
    /** Half the first aspiration window. */
    private final int aspirationWindow;

    private final List<RootMove> rootMoves = new ArrayList<>();
    private int depth;

    /**
     * Prepares to search a position that has a legal move. The search makes moves on its board and unmakes them.
     *
     * @param random breaks ties between equal moves
     */
    RootSearch(Position<?> position, ThreadData thread, TimeManager time, RandomGenerator random) {
        this.context = new SearchContext<>(position, thread, time);
        this.time = time;
        this.depthRules = new DepthRules(thread.options());
        this.alphaBeta = new AlphaBeta(context, thread, depthRules);
        this.frame = new StackFrame(context, thread.histories().history);
        this.aspirationWindow = thread.options().uses(Technique.ASPIRATION)
                ? thread.options().get(SearchParameter.ASPIRATION_WINDOW)
                : FULL_WINDOW;
        frame.isForcing = context.isForcing();
        context.evaluate(frame, TranspositionTable.MISS);
        int staticEval = context.rawEval(context.generate(frame));
        for (long move : frame.picker.moves.toArray()) {
            rootMoves.add(new RootMove(move, staticEval));
            Collections.swap(rootMoves, rootMoves.size() - 1, random.nextInt(rootMoves.size()));
        }
        int ttMoveTag = TranspositionTable.moveTag(thread.table().probe(context.key(), Scores.MAX_PLY));
        rootMoves.sort(Comparator.comparingInt(rootMove -> TranspositionTable.tag(rootMove.move) == ttMoveTag
                ? Integer.MIN_VALUE
                : -Integer.signum(context.gain(rootMove.move))));
    }

    /** Drops the root moves that fail a test, which at least one must pass. */
    void retainMoves(LongPredicate isKept) {
        rootMoves.removeIf(rootMove -> !isKept.test(rootMove.move));
    }

    /**
     * Searches until a limit is reached, and returns the best moves, best first.
     *
     * @param lines how many moves to score exactly
     * @param onIteration is run after each depth is finished
     */
    List<RootMove> run(int lines, Runnable onIteration) {
        int stability = 0;
        do {
            long previous = rootMoves.get(0).move;
            alphaBeta.startIteration(depth + 1);
            for (int line = 0; line < best(lines).size() && !context.isStopped(); line++) {
                aspirationSearch(line, depth + 1);
            }
            best(lines).sort(Comparator.comparingInt(rootMove -> -rootMove.score));
            if (context.isStopped()) {
                break;
            }
            depth++;
            stability = rootMoves.get(0).move == previous ? stability + 1 : 0;
            onIteration.run();
            context.limitNodes();
        } while (!context.isStopped()
                && depth + 1 < Scores.MAX_PLY
                && time.allowsIteration(depth + 1, stability)
                && !canStopEarly(lines));
        return best(lines);
    }

    /** Returns the last depth that was finished. */
    int depth() {
        return depth;
    }

    long nodes() {
        return context.nodes();
    }

    List<RootMove> best(int lines) {
        return rootMoves.subList(0, Math.min(lines, rootMoves.size()));
    }

    private boolean canStopEarly(int lines) {
        return (rootMoves.size() == 1 && time.isOnTheClock())
                || best(lines).stream()
                        .allMatch(rootMove -> Scores.isMate(rootMove.score)
                                && depth >= Scores.pliesToMate(rootMove.score) + PLIES_PAST_MATE);
    }

    /** Finds the best move from index {@code first} on, widening the aspiration window until the score is inside. */
    private void aspirationSearch(int first, int targetDepth) {
        int window = targetDepth >= ASPIRATION_DEPTH ? aspirationWindow : FULL_WINDOW;
        int expected = rootMoves.get(first).score;
        int alpha = Math.max(-Scores.INFINITE, expected - window);
        int beta = Math.min(Scores.INFINITE, expected + window);
        // After a fail high the move is known to be good, so a shallower search may confirm it.
        int reduction = 0;
        while (true) {
            int score = searchRoot(first, targetDepth - reduction, alpha, beta);
            if (context.isStopped() || (score > alpha && score < beta)) {
                return;
            }
            window *= 2;
            if (score <= alpha) {
                alpha = Math.max(-Scores.INFINITE, score - window);
                reduction = 0;
            } else {
                beta = Math.min(Scores.INFINITE, score + window);
                reduction = Scores.isMate(score) ? 0 : Math.min(reduction + 1, MAX_FAIL_HIGH_REDUCTION);
            }
        }
    }

    /** Moves each new best move to the front at once, so that an unfinished iteration still counts. */
    private int searchRoot(int first, int targetDepth, int alpha, int beta) {
        int best = -Scores.INFINITE;
        for (int i = first; i < rootMoves.size() && best < beta; i++) {
            RootMove rootMove = rootMoves.get(i);
            int currentAlpha = Math.max(alpha, best);
            int gain = context.gain(rootMove.move);
            context.make(frame, rootMove.move, gain == 0);
            int reduction = gain <= 0 && !frame.next().isForcing ? depthRules.rootReduction(targetDepth, i - first) : 0;
            int score = alphaBeta.searchMove(frame, targetDepth - 1, reduction, currentAlpha, beta, i == first);
            if (context.isStopped()) {
                break;
            }
            best = Math.max(best, score);
            if (score > currentAlpha) {
                frame.setBest(rootMove.move, true);
                rootMove.score = score;
                rootMove.pv = frame.pv();
                Collections.rotate(rootMoves.subList(first, i + 1), 1);
            }
        }
        return best;
    }
}
