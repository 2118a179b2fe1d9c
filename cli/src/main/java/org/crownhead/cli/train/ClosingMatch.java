package org.crownhead.cli.train;

import jakarta.inject.Inject;
import jakarta.inject.Provider;
import java.nio.file.Path;
import java.util.Optional;
import org.crownhead.arena.match.GameStore;
import org.crownhead.arena.match.Match;
import org.crownhead.arena.match.MatchListener;
import org.crownhead.arena.match.MatchPlan;
import org.crownhead.arena.match.Progress;
import org.crownhead.arena.runner.GameOrder;
import org.crownhead.arena.runner.GameResult;
import org.crownhead.arena.stats.Rating;
import org.crownhead.arena.stats.Tally;
import org.crownhead.catalog.Variants;
import org.crownhead.cli.arena.GameRunners;
import org.crownhead.cli.console.Console;
import org.crownhead.cli.console.ProgressLine;
import org.crownhead.engine.eval.WeightsFile;

/** Plays a newly trained or tuned player against the one that it replaces. */
final class ClosingMatch {
    private final Provider<Variants> variants;
    private final GameRunners runners;
    private final Console console;

    /** How the new player did. */
    record Result(Tally tally, Rating rating) {
        boolean isLost() {
            return tally.score() < 0.5;
        }

        String describe(String opponent) {
            return "Against " + opponent + ": " + tally.points() + " of " + tally.games() + " points; Elo: " + rating;
        }
    }

    @Inject
    ClosingMatch(Provider<Variants> variants, GameRunners runners, Console console) {
        this.variants = variants;
        this.runners = runners;
        this.console = console;
    }

    /** Plays a match of two players, the new one first. */
    Result play(MatchPlan plan, Optional<Path> cluster, int concurrency) throws InterruptedException {
        try (ProgressLine line = new ProgressLine(console)) {
            line.start("Closing match", 0, plan.games());
            return new Match(plan, variants.get(), progress(line))
                            .run(
                                    runners.open(cluster, concurrency, runners.notices(line::note, line::warn)),
                                    GameStore.NONE)
                            .summary()
                            .overall()
                            .rows()
                            .stream()
                            .filter(row -> row.player().equals(plan.names().get(0)))
                            .map(row -> new Result(row.tally(), row.rating()))
                            .findFirst()
                            .orElseThrow();
        }
    }

    /** Says that what a command writes to a file has lost, and keeps what the file held before. */
    static void reportLoss(Console console, String losers, String command, Path file, Optional<WeightsFile> replaced) {
        Path kept = file.resolveSibling(file.getFileName() + ".previous");
        replaced.ifPresent(weights -> weights.write(kept));
        console.warn("the " + losers + " in " + file + " lost the closing match; "
                + (replaced.isPresent()
                        ? "those that they replaced are kept in " + kept
                        : command + " longer before using them"));
    }

    private static MatchListener progress(ProgressLine line) {
        return new MatchListener() {
            @Override
            public void finished(GameOrder order, GameResult result, Progress progress) {
                line.show(progress.played(), "");
            }
        };
    }
}
