package org.crownhead.arena.runner;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.crownhead.arbiter.Arbiter;
import org.crownhead.arbiter.DrawPolicy;
import org.crownhead.arbiter.Forfeit;
import org.crownhead.arbiter.Regulations;
import org.crownhead.arbiter.TimeControl;
import org.crownhead.arbiter.TimeSource;
import org.crownhead.game.Game;
import org.crownhead.game.Move;
import org.crownhead.game.Variant;
import org.crownhead.player.Analysis;
import org.crownhead.player.Choice;
import org.crownhead.player.Monitor;
import org.crownhead.player.Score;
import org.crownhead.spi.Outcome;
import org.crownhead.spi.Side;
import org.crownhead.text.Printable;
import org.jspecify.annotations.Nullable;

/**
 * Plays one game, using two threads. The game thread calls the players directly, to avoid a context switch per move.
 * The supervisor thread polls for timeouts, and can end the game alone if a player never returns.
 */
final class GameTask {
    private static final Duration POLL_INTERVAL = Duration.ofMillis(50);
    private static final Duration STOP_TIMEOUT = Duration.ofMillis(500);

    private record MoveStats(Optional<Score> score, int depth, long nanos, long nodes) {}

    private final GameOrder order;
    private final Spectator spectator;
    private final TableAdjudicator tables;
    private final Game opening;
    private final SupervisedPlayer white;
    private final SupervisedPlayer black;

    // Guarded by this.
    private final List<MoveStats> moveStats = new ArrayList<>();
    private final List<Optional<Score>> scores = new ArrayList<>();

    // Only the game thread uses it.
    private Optional<PausableTimeSource> time = Optional.empty();

    // Until the players are ready this is an arbiter without clocks, which can still record a forfeit.
    private volatile Arbiter arbiter;
    private volatile @Nullable Throwable failure;

    GameTask(GameOrder order, Variant<?> variant, PlayerPool pool, Spectator spectator, TableAdjudicator tables) {
        this.tables = tables;
        this.order = order;
        this.spectator = spectator;
        this.opening = order.opening().play(variant);
        this.white = new SupervisedPlayer(Side.WHITE, order, variant, pool);
        this.black = new SupervisedPlayer(Side.BLACK, order, variant, pool);
        this.arbiter = new Arbiter(opening, Regulations.of(TimeControl.NONE), TimeSource.SYSTEM);
    }

    GameResult supervise(PlayerThreads threads) throws InterruptedException {
        threads.requireBelowLeakLimit();
        Thread thread = threads.start("game " + (order.number() + 1), this::play);
        boolean isFinished = false;
        Optional<String> diagnostics;
        try {
            do {
                thread.join(POLL_INTERVAL.toMillis());
                white.checkTimeout().or(black::checkTimeout).ifPresent(this::forfeit);
            } while (thread.isAlive() && !arbiter.isOver());
            isFinished = failure == null;
            diagnostics =
                    arbiter.forfeit().flatMap(forfeit -> player(forfeit.side()).diagnostics());
        } finally {
            // Has no effect on a finished game; otherwise it stops the player on move.
            end(Outcome.draw("abandoned"));
            thread.interrupt();
            threads.await(thread, STOP_TIMEOUT);
            Optional<Side> atFault = arbiter.forfeit().map(Forfeit::side);
            for (Side side : Side.values()) {
                player(side).release(isFinished && !thread.isAlive() && !atFault.equals(Optional.of(side)));
            }
        }
        if (failure != null) {
            throw new IllegalStateException(
                    "game " + (order.number() + 1) + " of " + order.variant() + ": " + failure, failure);
        }
        return result(diagnostics);
    }

    private void play() {
        try {
            white.prepare().or(black::prepare).ifPresent(this::forfeit);
            startClocks();
            show();
            while (!arbiter.isOver()) {
                SupervisedPlayer mover = player(arbiter.game().turn());
                arbiter.ask(mover, mover.limits(), Monitor.NONE).ifPresent(choice -> {
                    move(choice, mover.lastNanos());
                    show();
                });
            }
        } catch (InterruptedException | RuntimeException | Error e) {
            failure = e;
        }
    }

    private synchronized void startClocks() {
        Regulations regulations = order.regulations();
        if (regulations.isTimed() && !arbiter.isOver()) {
            time = Optional.of(new PausableTimeSource(GcFreeTimeSource.ofThisProcess()));
            time.get().pause();
            arbiter = new Arbiter(opening, regulations, time.get());
        }
    }

    /** Shows the game to the spectator, and then lets the clocks run, which have stood still since the last move. */
    private void show() {
        for (Side side : Side.values()) {
            arbiter.clock(side).ifPresent(clock -> spectator.seesClock(order, side, clock.remaining()));
        }
        spectator.sees(order, arbiter.game());
        time.ifPresent(PausableTimeSource::resume);
    }

    private synchronized void forfeit(Forfeit forfeit) {
        arbiter.forfeit(forfeit);
    }

    private synchronized void end(Outcome outcome) {
        arbiter.adjudicate(outcome);
    }

    private synchronized void move(Choice choice, long nanos) {
        Optional<Score> score = choice.analysis().map(Analysis::score);
        moveStats.add(new MoveStats(
                score,
                choice.analysis().map(Analysis::depth).orElse(0),
                nanos,
                choice.analysis().map(Analysis::nodes).orElse(0L)));
        scores.add(score);
        time.ifPresent(PausableTimeSource::pause);
        DrawPolicy.act(arbiter, choice);
        tables.adjudicate(arbiter.game()).ifPresent(arbiter::adjudicate);
        order.conditions().adjudication().adjudicate(arbiter.game(), scores).ifPresent(arbiter::adjudicate);
    }

    private SupervisedPlayer player(Side side) {
        return side == Side.WHITE ? white : black;
    }

    /** Formats the moves only after the game, so that it costs no clock time. */
    private synchronized GameResult result(Optional<String> diagnostics) {
        List<GameResult.Ply> plies = new ArrayList<>();
        for (Move move :
                arbiter.game().history().subList(opening.plies(), arbiter.game().plies())) {
            MoveStats stats = moveStats.get(plies.size());
            plies.add(new GameResult.Ply(
                    move.text(),
                    stats.score().map(Score::toString).orElse(""),
                    stats.depth(),
                    stats.nanos(),
                    stats.nodes()));
        }
        Outcome outcome = arbiter.outcome().orElseThrow();
        String fault = arbiter.forfeit()
                .map(forfeit -> order.seat(forfeit.side()).name() + ": " + forfeit.detail()
                        + diagnostics.map(text -> "; " + text).orElse(""))
                .orElse("");
        return new GameResult(order.number(), plies, outcome.winner(), outcome.reason(), truncate(fault), "");
    }

    private static String truncate(String text) {
        return Printable.excerpt(text, 800);
    }
}
