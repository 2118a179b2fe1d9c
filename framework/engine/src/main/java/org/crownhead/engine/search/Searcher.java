package org.crownhead.engine.search;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.crownhead.engine.eval.Evaluation;
import org.crownhead.engine.time.TimeManager;
import org.crownhead.game.Game;
import org.crownhead.game.Move;
import org.crownhead.game.Position;
import org.crownhead.player.Analysis;
import org.crownhead.player.Limits;
import org.crownhead.player.Monitor;
import org.crownhead.player.Score;
import org.crownhead.tablebase.Tablebase;
import org.crownhead.tablebase.judge.TableJudge;

/** The entry point of the search. It keeps the transposition table and each thread's history from move to move. */
public final class Searcher {
    private final TranspositionTable table;
    private final List<TieredTable> tables;
    private final List<SearchHistory> histories;
    private final SearchOptions options;
    /** One for each thread, or none without tables. */
    private List<TableJudge<?>> judges = List.of();

    /** A move's code, and its score for the mover. */
    public record ScoredMove(long move, int score) {}

    public Searcher(int threads, int hashMegabytes, SearchOptions options) {
        this.table = new TranspositionTable((long) hashMegabytes << 10);
        this.tables =
                Stream.generate(() -> new TieredTable(table)).limit(threads).toList();
        this.histories =
                Stream.generate(() -> new SearchHistory(options)).limit(threads).toList();
        this.options = options;
    }

    /** Clears the table, the histories and the proofs, for a new game. */
    public void clear() {
        table.clear();
        tables.forEach(TieredTable::clearLocal);
        histories.forEach(SearchHistory::clear);
        judges.forEach(TableJudge::clear);
    }

    /** Sets the endgame tables of the games to come, which are those of their variant. */
    public void useTables(Optional<Tablebase<?>> tablebase) {
        if (!tablebase.equals(judges.stream().findFirst().map(TableJudge::tablebase))) {
            judges = tablebase.stream()
                    .flatMap(built -> histories.stream().<TableJudge<?>>map(thread -> new TableJudge<>(built)))
                    .toList();
        }
    }

    /** Searches on every thread, and reports each iteration to the monitor. */
    public Analysis analyze(Game game, Evaluation evaluation, Limits limits, Monitor monitor, RandomGenerator random) {
        TimeManager time = new TimeManager(limits, monitor);
        int lines = Math.max(1, monitor.lines());
        Optional<TableRoot> solved =
                judges.stream().findFirst().flatMap(judge -> TableRoot.of(game, judge, lines, time));
        if (solved.isPresent() && !solved.get().isDrawn()) {
            Analysis analysis = new Analysis(
                    1, game.legalMoves().size(), time.elapsed(), solved.get().lines(List.of(), lines));
            monitor.progress(analysis);
            return analysis;
        }
        // In a drawn ending the tables would make all moves alike, where the evaluation still sets problems.
        List<ThreadData> threads = startSearch(evaluation, solved.isEmpty());
        RootSearch search = new RootSearch(game.toPosition(), threads.get(0), time, random);
        solved.ifPresent(root -> search.retainMoves(root::draws));
        try (HelperThreads helpers = new HelperThreads(game, threads.subList(1, threads.size()), random)) {
            Supplier<Analysis> analysis = () -> new Analysis(
                    search.depth(),
                    search.nodes() + helpers.nodes(),
                    time.elapsed(),
                    solved.map(root -> root.lines(search.best(lines), lines))
                            .orElseGet(() -> search.best(lines).stream()
                                    .map(rootMove -> line(game, Scores.toScore(rootMove.score), rootMove.pv))
                                    .toList()));
            search.run(lines, () -> monitor.progress(analysis.get()));
            return analysis.get();
        }
    }

    /** Searches on the calling thread only, without tables, and without the cost of a {@link Game} and an {@link Analysis}. */
    public ScoredMove search(Position<?> position, Evaluation evaluation, Limits limits, RandomGenerator random) {
        RootSearch search =
                new RootSearch(position, startSearch(evaluation, false).get(0), new TimeManager(limits), random);
        RootMove best = search.run(1, () -> {}).get(0);
        return new ScoredMove(best.move, best.score);
    }

    private List<ThreadData> startSearch(Evaluation evaluation, boolean probes) {
        table.nextSearch();
        tables.forEach(TieredTable::nextSearch);
        return IntStream.range(0, histories.size())
                .mapToObj(thread -> new ThreadData(
                        evaluation,
                        tables.get(thread),
                        histories.get(thread),
                        options,
                        probes && !judges.isEmpty() ? judges.get(thread).prober() : null))
                .toList();
    }

    static Analysis.Line line(Game from, Score score, long... pv) {
        List<Move> moves = new ArrayList<>();
        Game game = from;
        for (long code : pv) {
            Move move = Move.fromCode(game, code);
            moves.add(move);
            game = game.playOn(move);
        }
        return new Analysis.Line(score, moves);
    }
}
