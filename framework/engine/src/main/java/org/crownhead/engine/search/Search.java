package org.crownhead.engine.search;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.random.RandomGenerator;
import org.crownhead.engine.eval.Evaluation;
import org.crownhead.game.Position;

/** One thread's search for one move, by iterative deepening. */
public final class Search {
    private static final int ASPIRATION_DEPTH = 5;
    private static final int FIRST_WINDOW = 20;
    /** How far past a forced end to look for a quicker one, which reductions may have hidden. */
    private static final int PLIES_PAST_THE_END = 8;

    private final Tree<?> tree;
    private final Budget budget;
    private final AlphaBeta alphaBeta;
    private final Selectivity selectivity;
    private final boolean aspires;
    private final List<Candidate> candidates = new ArrayList<>();
    private int depth;

    /**
     * What a search works with, and what it learns for the next one.
     *
     * @param table may be shared by threads
     * @param lessons belong to one thread
     */
    public record Tools(Evaluation evaluation, TranspositionTable table, Lessons lessons, Set<Technique> techniques) {
        /** Forgets all that was learned. */
        public void clear() {
            table.clear();
            lessons.clear();
        }

        /** Is told that the game has moved on, once for all the threads that share the table. */
        public void nextMove() {
            table.nextSearch();
        }
    }

    /**
     * Prepares to search a position that has a legal move. The search moves on its board, and puts it back.
     *
     * @param random breaks ties between equal moves
     */
    public Search(Position<?> position, Tools tools, Budget budget, RandomGenerator random) {
        this.tree = new Tree<>(position, tools.evaluation(), tools.lessons().corrections, budget);
        this.budget = budget;
        this.selectivity = new Selectivity(tools.techniques());
        this.alphaBeta = new AlphaBeta(tree, tools.table(), tools.lessons().history, selectivity, tools.techniques());
        this.aspires = tools.techniques().contains(Technique.ASPIRATION);
        int estimate = tree.estimate(tree.generate());
        tree.frame(0).estimate = tree.isForcing() ? Scores.UNKNOWN : estimate;
        for (long move : tree.frame(0).moves.toArray()) {
            candidates.add(new Candidate(move, estimate));
            Collections.swap(candidates, candidates.size() - 1, random.nextInt(candidates.size()));
        }
        int remembered = TranspositionTable.moveTag(tools.table().probe(tree.key()));
        candidates.sort(Comparator.comparingInt(candidate -> TranspositionTable.tag(candidate.move()) == remembered
                ? Integer.MIN_VALUE
                : -Integer.signum(tree.gain(candidate.move()))));
    }

    /**
     * Searches until the budget is spent, and returns the best moves, the best first.
     *
     * @param lines how many moves to score exactly
     * @param onIteration is run after each depth is finished
     */
    public List<Candidate> run(int lines, Runnable onIteration) {
        int stability = 0;
        do {
            long previous = candidates.get(0).move();
            for (int line = 0; line < best(lines).size() && !tree.isStopped(); line++) {
                searchLine(line, depth + 1);
            }
            best(lines).sort(Comparator.comparingInt(candidate -> -candidate.score()));
            if (tree.isStopped()) {
                break;
            }
            depth++;
            stability = candidates.get(0).move() == previous ? stability + 1 : 0;
            onIteration.run();
            tree.limitNodes();
        } while (!tree.isStopped() && budget.allows(depth + 1, stability) && !isSettled(lines));
        return best(lines);
    }

    /** Returns the last depth that was finished. */
    public int depth() {
        return depth;
    }

    public long nodes() {
        return tree.nodes();
    }

    List<Candidate> best(int lines) {
        return candidates.subList(0, Math.min(lines, candidates.size()));
    }

    private boolean isSettled(int lines) {
        return (candidates.size() == 1 && budget.isOnTheClock())
                || best(lines).stream()
                        .allMatch(candidate -> Scores.isForced(candidate.score())
                                && depth >= Scores.pliesToEnd(candidate.score()) + PLIES_PAST_THE_END);
    }

    /** Finds the best of the moves from an index on, widening the window until the score falls inside it. */
    private void searchLine(int first, int plies) {
        int window = aspires && plies >= ASPIRATION_DEPTH ? FIRST_WINDOW : 2 * Scores.INFINITE;
        int expected = candidates.get(first).score();
        int alpha = Math.max(-Scores.INFINITE, expected - window);
        int beta = Math.min(Scores.INFINITE, expected + window);
        while (true) {
            int score = searchRoot(first, plies, alpha, beta);
            if (tree.isStopped() || (score > alpha && score < beta)) {
                return;
            }
            window *= 2;
            if (score <= alpha) {
                alpha = Math.max(-Scores.INFINITE, score - window);
            } else {
                beta = Math.min(Scores.INFINITE, score + window);
            }
        }
    }

    /** Brings each better move to the front as it is found, so that an unfinished iteration is not wasted. */
    private int searchRoot(int first, int plies, int alpha, int beta) {
        int best = -Scores.INFINITE;
        for (int i = first; i < candidates.size() && best < beta; i++) {
            Candidate candidate = candidates.get(i);
            int floor = Math.max(alpha, best);
            int moveClass = tree.moveClass(candidate.move());
            boolean isQuiet = tree.gain(candidate.move()) <= 0;
            tree.play(candidate.move());
            int reduction = isQuiet && !tree.isForcing() ? selectivity.reductionAtRoot(plies, i - first) : 0;
            int score = alphaBeta.scoreMove(moveClass, plies - 1, reduction, floor, beta, i == first);
            if (tree.isStopped()) {
                break;
            }
            best = Math.max(best, score);
            if (score > floor) {
                tree.frame(0).setLine(candidate.move(), tree.frame(1));
                candidate.update(score, tree.frame(0).line());
                Collections.rotate(candidates.subList(first, i + 1), 1);
            }
        }
        return best;
    }
}
