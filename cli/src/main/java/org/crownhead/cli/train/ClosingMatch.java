package org.crownhead.cli.train;

import jakarta.inject.Inject;
import jakarta.inject.Provider;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.crownhead.arena.match.GameStore;
import org.crownhead.arena.match.Match;
import org.crownhead.arena.match.MatchListener;
import org.crownhead.arena.match.MatchPlan;
import org.crownhead.arena.match.Progress;
import org.crownhead.arena.runner.GameOrder;
import org.crownhead.arena.runner.GameResult;
import org.crownhead.arena.runner.LocalRunner;
import org.crownhead.arena.stats.Standings;
import org.crownhead.catalog.Variants;
import org.crownhead.cli.console.Console;
import org.crownhead.cli.console.ProgressLine;
import org.crownhead.engine.eval.Evaluations;
import org.crownhead.engine.eval.WeightsFile;
import org.crownhead.engine.train.Training;
import org.crownhead.game.Variant;
import org.crownhead.player.Players;

/** Plays newly trained weights against those they replace, at the arena's default node limit. */
final class ClosingMatch {
    private static final String NEW = "new";

    private final Provider<Variants> variants;
    private final Provider<Players> players;
    private final Console console;

    /** How the new weights did, in words, and whether they scored less than half. */
    record Result(String text, boolean isLost) {}

    @Inject
    ClosingMatch(Provider<Variants> variants, Provider<Players> players, Console console) {
        this.console = console;
        this.variants = variants;
        this.players = players;
    }

    /** With no previous weights, the opponent uses the material evaluation. */
    Result play(Variant<?> variant, Optional<WeightsFile> previous, Training.Plan training, int games)
            throws IOException, InterruptedException {
        Path old = Files.createTempFile("crownhead-", ".weights");
        try (ProgressLine line = new ProgressLine(console)) {
            line.start("Closing match", 0, games);
            // Without their fingerprint, since those that ship with a plugin may be of its earlier rules.
            previous.ifPresent(file -> file.withoutRules().write(old));
            MatchPlan plan = MatchPlan.builder()
                    .variants(variant.info().id())
                    .players(
                            player(NEW, training.out().toAbsolutePath()),
                            player("old", previous.isPresent() ? old : Evaluations.MATERIAL))
                    .games(games)
                    .seed(training.seed())
                    .build();
            Standings.Row row = new Match(plan, variants.get(), progress(line))
                            .run(new LocalRunner(variants.get(), players.get(), training.threads()), GameStore.NONE)
                            .summary()
                            .overall()
                            .rows()
                            .stream()
                            .filter(each -> each.player().equals(NEW))
                            .findFirst()
                            .orElseThrow();
            return new Result(
                    "Against " + (previous.isPresent() ? "the previous weights" : "piece values and mobility") + ": "
                            + row.tally().points() + " of " + games + " points; Elo: " + row.rating(),
                    2 * row.tally().points() < games);
        } finally {
            Files.deleteIfExists(old);
        }
    }

    private static MatchListener progress(ProgressLine line) {
        return new MatchListener() {
            @Override
            public void finished(GameOrder order, GameResult result, Progress progress) {
                line.show(progress.played(), "");
            }
        };
    }

    private static String player(String name, Object evaluation) {
        return "alphabeta:name=" + name + ",eval=" + evaluation.toString().replace(",", "\\,");
    }
}
