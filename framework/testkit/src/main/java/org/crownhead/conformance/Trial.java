package org.crownhead.conformance;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicReference;
import org.crownhead.conformance.Conformance.Plan;
import org.crownhead.conformance.Report.Result;
import org.crownhead.conformance.Report.Status;
import org.crownhead.conformance.Watchdog.Failure;
import org.crownhead.game.Position;
import org.crownhead.spi.BadPositionException;
import org.crownhead.spi.MoveException;
import org.crownhead.text.BadInputException;

/** One run of the checks: plays the random games, follows them once for each check, and explains what fails. */
final class Trial {
    private static final long DEFAULT_WORK = 300_000;
    private static final int MOST_DEFAULT_GAMES = 200;

    /** A command with more moves than this names the seed instead. */
    private static final int LONGEST_COMMAND = 200;

    private final Plan plan;
    private final Progress progress;
    private final Watchdog watchdog;
    private final List<Line> games = new ArrayList<>();
    private Line opening;

    Trial(Plan plan) {
        this.plan = plan;
        this.opening = new Line(plan.opening().start(plan.variant()), List.of());
        this.progress = new Progress(opening);
        this.watchdog = new Watchdog(progress, plan.patience());
    }

    Report run() {
        List<Result> results = new ArrayList<>();
        boolean canGoOn = true;
        for (Check check : Check.values()) {
            if (!canGoOn) {
                results.add(new Result(check, Status.SKIPPED, Optional.empty()));
                continue;
            }
            Optional<Failure> failure =
                    (check == Check.PLAY ? playGames() : follow(check)).map(first -> shrink(check, first));
            results.add(new Result(
                    check,
                    failure.isEmpty() ? Status.PASSED : Status.FAILED,
                    failure.map(found -> explain(check, found))));
            canGoOn = failure.filter(found -> found.isFatal() || check.isFoundation())
                    .isEmpty();
        }
        return new Report(games.size(), games.stream().mapToLong(Line::length).sum(), results);
    }

    private Optional<Failure> playGames() {
        AtomicReference<BadInputException> refusal = new AtomicReference<>();
        Optional<Failure> failure = watchdog.run(() -> {
            try {
                opening = plan.opening().read(plan.variant(), progress);
            } catch (MoveException | BadPositionException e) {
                refusal.set(plan.opening().equals(Opening.NONE) ? null : e);
                throw e;
            }
            Playouts playouts = new Playouts(progress, plan.seed());
            while (wantsAnotherGame()) {
                games.add(playouts.extend(nextStart(playouts.nextSeed()), RulesChecks.ENDLESS));
            }
        });
        BadInputException refused = refusal.get();
        if (refused != null) {
            throw refused;
        }
        return failure;
    }

    private boolean wantsAnotherGame() {
        return games.size() < plan.games().orElse(MOST_DEFAULT_GAMES)
                && (games.isEmpty() || plan.games().isPresent() || progress.work() < DEFAULT_WORK);
    }

    /** Every game but the first starts from a position drawn by lot, unless the user has said where. */
    private Line nextStart(long lot) {
        return games.isEmpty() || !plan.opening().equals(Opening.NONE)
                ? opening
                : new Line(() -> Position.start(plan.variant(), new SplittableRandom(lot)), List.of());
    }

    /** Follows the opening by itself first, since some checks look hardest at the end of a line. */
    private Optional<Failure> follow(Check check) {
        return watchdog.run(() -> {
            check.inspect(Walk.along(opening, progress));
            games.forEach(game -> check.inspect(Walk.along(game, progress)));
        });
    }

    private Failure shrink(Check check, Failure failure) {
        return isRepeatable(check, failure) ? Shrinker.shrink(check, failure, watchdog, plan.seed()) : failure;
    }

    private static boolean isRepeatable(Check check, Failure failure) {
        return !failure.isFatal() && check != Check.PARALLEL;
    }

    private Finding explain(Check check, Failure failure) {
        Line line = failure.place();
        Optional<Opening> written = write(line);
        Opening way = written.orElseGet(() -> new Opening(
                plan.opening().position(),
                line.moves().stream().map(code -> "#" + code).toList()));
        List<String> arguments =
                new ArrayList<>(List.of("check", plan.variant().info().id()));
        if (written.isPresent()
                && isRepeatable(check, failure)
                && line.length() <= LONGEST_COMMAND
                && failsOn(check, way)) {
            arguments.addAll(way.options());
        } else {
            arguments.addAll(plan.opening().options());
            arguments.addAll(List.of("--seed", Long.toString(plan.seed())));
            plan.games().ifPresent(count -> arguments.addAll(List.of("--games", Integer.toString(count))));
        }
        return new Finding(failure.problem(), way.position(), way.moves(), arguments);
    }

    /** The user's own start needs no writing, which spares a second wait for a variant that hangs there. */
    private Optional<Opening> write(Line line) {
        if (line.equals(opening.first(0))) {
            return Optional.of(new Opening(plan.opening().position(), List.of()));
        }
        return watchdog.ask(() -> Opening.of(line, progress));
    }

    /** Returns whether the text leads to the failure, as it may not where the notation is broken too. */
    private boolean failsOn(Check check, Opening way) {
        return way.moves().stream().allMatch(text -> text.matches("[^\\s,.]+"))
                && watchdog.ask(() -> way.read(plan.variant(), progress))
                        .flatMap(line -> watchdog.run(() -> check.inspect(Walk.along(line, progress))))
                        .isPresent();
    }
}
