package org.crownhead.engine.mcts;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.crownhead.engine.eval.Evaluation;
import org.crownhead.engine.search.Budget;
import org.crownhead.game.Game;
import org.crownhead.game.Move;
import org.crownhead.player.Analysis;
import org.crownhead.player.Choice;
import org.crownhead.player.Limits;
import org.crownhead.player.Monitor;
import org.crownhead.player.Player;
import org.crownhead.player.Score;

/** Plays the move that a {@link MonteCarloTree} visits most. */
final class MctsPlayer implements Player {
    /** The tree has no depth to set, so a limit on depth buys this many random games for each ply. */
    private static final long GAMES_A_PLY = 500;

    private SplittableRandom random = new SplittableRandom(0);

    @Override
    public void newGame(long seed) {
        random = new SplittableRandom(seed);
    }

    @Override
    public Choice choose(Game game, Limits limits, Monitor monitor) {
        Thread thread = Thread.currentThread();
        Budget budget = new Budget(limits, () -> monitor.shouldStop() || thread.isInterrupted());
        MonteCarloTree<?> tree = new MonteCarloTree<>(game.toPosition(), random);
        long mostGames = GAMES_A_PLY * limits.depth().orElse(Integer.MAX_VALUE);
        int games = 0;
        do {
            tree.grow();
            if (++games > GAMES_A_PLY && Integer.bitCount(games) == 1) {
                monitor.progress(analysis(game, tree, budget, monitor.lines()));
            }
        } while (!tree.root().isSolved()
                && games < Math.min(mostGames, Integer.MAX_VALUE)
                && !budget.isShareUsed(tree.visited()));
        Analysis analysis = analysis(game, tree, budget, monitor.lines());
        return Choice.of(analysis.lines().get(0).moves().get(0), analysis);
    }

    private static Analysis analysis(Game game, MonteCarloTree<?> tree, Budget budget, int lines) {
        List<Analysis.Line> best = tree.root().ranking().stream()
                .limit(Math.max(1, lines))
                .map(node -> line(game, node))
                .toList();
        return new Analysis(tree.deepest(), tree.visited(), budget.elapsed(), best);
    }

    private static Analysis.Line line(Game from, Node first) {
        List<Move> moves = new ArrayList<>();
        Game game = from;
        for (Node node = first; ; node = node.ranking().get(0)) {
            Move move = Move.fromCode(game, node.move);
            moves.add(move);
            game = game.playOn(move);
            if (node.isLeaf() || node.ranking().get(0).visits() == 0) {
                return new Analysis.Line(score(first), moves);
            }
        }
    }

    private static Score score(Node node) {
        if (node.isDecisive()) {
            return Score.forced((node.value() == 1 ? 1 : -1) * (node.plies() + 2) / 2);
        }
        return Score.estimate((int) Math.round(Evaluation.SCALE * Math.log(node.value() / (1 - node.value()))));
    }
}
