package org.crownhead.engine.search;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.crownhead.engine.eval.Evaluation;
import org.crownhead.game.Game;
import org.crownhead.game.Move;
import org.crownhead.player.Analysis;
import org.crownhead.player.Choice;
import org.crownhead.player.Limits;
import org.crownhead.player.Monitor;
import org.crownhead.player.Player;

/** Plays by {@link Search}, keeping its table and lessons from move to move. */
final class AlphaBetaPlayer implements Player {
    private final Configuration configuration;
    private final TranspositionTable table;
    private final List<Lessons> lessons;
    private long seed;
    private SplittableRandom random = new SplittableRandom(seed);

    record Configuration(Evaluation evaluation, Level level, int threads, int megabytes, Set<Technique> techniques) {}

    AlphaBetaPlayer(Configuration configuration) {
        this.configuration = configuration;
        this.table = new TranspositionTable(configuration.megabytes());
        this.lessons =
                Stream.generate(Lessons::new).limit(configuration.threads()).toList();
    }

    @Override
    public void newGame(long seed) {
        this.seed = seed;
        random = new SplittableRandom(seed);
        table.clear();
        lessons.forEach(Lessons::clear);
    }

    @Override
    public Choice choose(Game game, Limits limits, Monitor monitor) {
        Level level = configuration.level();
        Thread thread = Thread.currentThread();
        Budget budget = new Budget(level.restrict(limits), () -> monitor.shouldStop() || thread.isInterrupted());
        Evaluation evaluation = level.blurred(configuration.evaluation(), seed);
        List<Search.Tools> tools = lessons.stream()
                .map(own -> new Search.Tools(evaluation, table, own, configuration.techniques()))
                .toList();
        table.nextSearch();
        Search search = new Search(game.toPosition(), tools.get(0), budget, random);
        int lines = Math.max(1, monitor.lines());
        Analysis analysis;
        try (HelperThreads helpers = new HelperThreads(game, tools.subList(1, tools.size()), random)) {
            search.run(lines, () -> monitor.progress(analysis(game, search, lines, helpers, budget)));
            analysis = analysis(game, search, lines, helpers, budget);
        }
        if (random.nextDouble() < level.whims() && !game.isOver()) {
            return Choice.of(
                    game.legalMoves().get(random.nextInt(game.legalMoves().size())), analysis);
        }
        return Choice.of(analysis.lines().get(0).moves().get(0), analysis);
    }

    private static Analysis analysis(Game game, Search search, int lines, HelperThreads helpers, Budget budget) {
        return new Analysis(
                search.depth(),
                search.nodes() + helpers.nodes(),
                budget.elapsed(),
                search.best(lines).stream()
                        .map(candidate -> line(game, candidate))
                        .toList());
    }

    private static Analysis.Line line(Game from, Candidate candidate) {
        List<Move> moves = new ArrayList<>();
        Game game = from;
        for (long code : candidate.line()) {
            Move move = Move.fromCode(game, code);
            moves.add(move);
            game = game.playOn(move);
        }
        return new Analysis.Line(Scores.toScore(candidate.score()), moves);
    }
}
