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
 * One game on two threads. The game's own thread calls the players directly, so that a move costs no hand-over. The
 * supervising thread looks in now and then, and can finish the game without the other if a player never returns.
 */
final class Sitting {
    private static final Duration BETWEEN_LOOKS = Duration.ofMillis(50);
    private static final Duration TIME_TO_STOP = Duration.ofMillis(500);

    private record Thought(Optional<Score> score, int depth, long nanos) {}

    private final GameOrder order;
    private final Spectator spectator;
    private final Game opening;
    private final Contestant white;
    private final Contestant black;

    // Guarded by this.
    private final List<Thought> thoughts = new ArrayList<>();
    private final List<Optional<Score>> scores = new ArrayList<>();

    // Until the players are ready it is one without clocks, which can still hear a forfeit.
    private volatile Arbiter arbiter;
    private volatile @Nullable Throwable failure;

    Sitting(GameOrder order, Variant<?> variant, PlayerPool pool, Spectator spectator) {
        this.order = order;
        this.spectator = spectator;
        this.opening = order.opening().play(variant);
        this.white = new Contestant(Side.WHITE, order, variant, pool);
        this.black = new Contestant(Side.BLACK, order, variant, pool);
        this.arbiter = new Arbiter(opening, Regulations.of(TimeControl.NONE), TimeSource.SYSTEM);
    }

    GameResult supervise(GuestThreads threads) throws InterruptedException {
        threads.requireRoom();
        Thread thread = threads.start("game " + (order.number() + 1), this::play);
        boolean isFinished = false;
        try {
            do {
                thread.join(BETWEEN_LOOKS.toMillis());
                white.overdue().or(black::overdue).ifPresent(this::forfeit);
            } while (thread.isAlive() && !arbiter.isOver());
            isFinished = failure == null;
        } finally {
            // Changes nothing in a game that is over, and otherwise tells the mover to stop.
            end(Outcome.draw("abandoned"));
            thread.interrupt();
            threads.await(thread, TIME_TO_STOP);
            Optional<Side> atFault = arbiter.forfeit().map(Forfeit::side);
            for (Side side : Side.values()) {
                contestant(side).leave(isFinished && !thread.isAlive() && !atFault.equals(Optional.of(side)));
            }
        }
        if (failure != null) {
            throw new IllegalStateException(
                    "game " + (order.number() + 1) + " of " + order.variant() + ": " + failure, failure);
        }
        return result();
    }

    private void play() {
        try {
            white.getReady().or(black::getReady).ifPresent(this::forfeit);
            spectator.sees(order, opening);
            startClocks();
            while (!arbiter.isOver()) {
                Contestant mover = contestant(arbiter.game().turn());
                arbiter.ask(mover, mover.limits(), Monitor.NONE).ifPresent(choice -> {
                    move(choice, mover.lastNanos());
                    spectator.sees(order, arbiter.game());
                });
            }
        } catch (InterruptedException | RuntimeException | Error e) {
            failure = e;
        }
    }

    private synchronized void startClocks() {
        Regulations regulations = order.conditions().regulations();
        if (regulations.timeControl().isTimed() && !arbiter.isOver()) {
            arbiter = new Arbiter(opening, regulations, PauselessTime.ofThisProcess());
        }
    }

    private synchronized void forfeit(Forfeit forfeit) {
        arbiter.forfeit(forfeit);
    }

    private synchronized void end(Outcome outcome) {
        arbiter.adjudicate(outcome);
    }

    private synchronized void move(Choice choice, long nanos) {
        Optional<Score> score = choice.analysis().map(Analysis::score);
        thoughts.add(new Thought(score, choice.analysis().map(Analysis::depth).orElse(0), nanos));
        scores.add(score);
        DrawPolicy.act(arbiter, choice);
        order.conditions().adjudication().judge(arbiter.game(), scores).ifPresent(arbiter::adjudicate);
    }

    private Contestant contestant(Side side) {
        return side == Side.WHITE ? white : black;
    }

    /** Writes the moves out only now, when it is on nobody's clock. */
    private synchronized GameResult result() {
        List<GameResult.Ply> plies = new ArrayList<>();
        for (Move move :
                arbiter.game().history().subList(opening.plies(), arbiter.game().plies())) {
            Thought thought = thoughts.get(plies.size());
            plies.add(new GameResult.Ply(
                    move.text(), thought.score().map(Score::toString).orElse(""), thought.depth(), thought.nanos()));
        }
        Outcome outcome = arbiter.outcome().orElseThrow();
        String fault = arbiter.forfeit()
                .map(forfeit -> order.seat(forfeit.side()).name() + ": " + forfeit.detail())
                .orElse("");
        return new GameResult(order.number(), plies, outcome.winner(), outcome.reason(), abridge(fault), "");
    }

    private static String abridge(String text) {
        int longest = 500;
        return Printable.line(text.length() > longest ? text.substring(0, longest) + "..." : text);
    }
}
