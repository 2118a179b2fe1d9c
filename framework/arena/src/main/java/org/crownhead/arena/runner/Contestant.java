package org.crownhead.arena.runner;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.crownhead.arbiter.Forfeit;
import org.crownhead.game.Game;
import org.crownhead.game.Variant;
import org.crownhead.player.Choice;
import org.crownhead.player.Limits;
import org.crownhead.player.Monitor;
import org.crownhead.player.Player;
import org.crownhead.player.PlayerFailure;
import org.crownhead.player.PlayerSpec;
import org.crownhead.spi.Side;
import org.crownhead.text.Thrown;
import org.jspecify.annotations.Nullable;

/**
 * A player borrowed for one game, and not trusted: whatever it throws becomes a {@link PlayerFailure}, and another
 * thread can see that it is overdue.
 */
final class Contestant implements Player {
    /** A player that is told its time for a move is given up this long after, at the latest. */
    private static final long MOVE_TIME_GRACE_MILLIS = 5_000;

    private record Call(long began, long allowedMillis) {}

    private final Side side;
    private final PlayerPool pool;
    private final PlayerPool.Kind kind;
    private final long seed;
    private final Limits limits;
    private final long readyMillis;
    private final long moveMillis;

    private volatile @Nullable Call call;
    private long lastNanos;

    // Guarded by this.
    private PlayerPool.@Nullable Member member;
    private boolean hasLeft;

    Contestant(Side side, GameOrder order, Variant<?> variant, PlayerPool pool) {
        Conditions conditions = order.conditions();
        this.side = side;
        this.pool = pool;
        this.kind = new PlayerPool.Kind(order.seat(side).player(), variant);
        this.seed = order.seat(side).seed();
        this.limits = conditions.limitsOf(PlayerSpec.parse(kind.player()));
        this.readyMillis = conditions.patienceMillis();
        this.moveMillis = conditions.regulations().timeControl().isTimed()
                ? Long.MAX_VALUE
                : limits.moveTime()
                        .map(time -> time.toMillis() + Math.min(readyMillis, MOVE_TIME_GRACE_MILLIS))
                        .orElse(readyMillis);
    }

    Limits limits() {
        return limits;
    }

    /** Returns how long the last move took. */
    long lastNanos() {
        return lastNanos;
    }

    /** Borrows the player and tells it of the game. Returns its forfeit if that fails. */
    Optional<Forfeit> getReady() {
        call = new Call(System.nanoTime(), readyMillis);
        try {
            PlayerPool.Member borrowed = pool.take(kind);
            if (seat(borrowed)) {
                borrowed.player().newGame(seed);
            } else {
                pool.discard(List.of(borrowed));
            }
            return Optional.empty();
        } catch (Throwable e) {
            return Optional.of(Forfeit.of(side, unchecked(e)));
        } finally {
            call = null;
        }
    }

    @Override
    public Choice choose(Game game, Limits limits, Monitor monitor) {
        Call asked = new Call(System.nanoTime(), moveMillis);
        call = asked;
        try {
            Choice choice = player().choose(game, limits, monitor);
            if (choice == null || choice.move() == null || choice.analysis() == null) {
                throw new PlayerFailure(PlayerFailure.ILLEGAL_MOVE, "it answered with null", null);
            }
            return choice;
        } catch (Throwable e) {
            throw unchecked(e);
        } finally {
            lastNanos = System.nanoTime() - asked.began();
            call = null;
            // A player that interrupts its own thread must not fail its opponent by it.
            Thread.interrupted();
        }
    }

    /** Returns the player's forfeit if it has been silent for too long. */
    Optional<Forfeit> overdue() {
        return Optional.ofNullable(call)
                .filter(open ->
                        Duration.ofNanos(System.nanoTime() - open.began()).toMillis() > open.allowedMillis())
                .map(open ->
                        new Forfeit(side, PlayerFailure.NO_ANSWER, "no answer within " + open.allowedMillis() + " ms"));
    }

    /** Returns the player to the pool if it is fit for another game, and otherwise closes it. */
    void leave(boolean isFit) {
        PlayerPool.Member leaving;
        synchronized (this) {
            hasLeft = true;
            leaving = member;
            member = null;
        }
        if (leaving != null && isFit) {
            pool.giveBack(leaving);
        } else if (leaving != null) {
            pool.discard(List.of(leaving));
        }
    }

    private synchronized boolean seat(PlayerPool.Member borrowed) {
        member = hasLeft ? null : borrowed;
        return !hasLeft;
    }

    private synchronized Player player() {
        if (member == null) {
            throw new IllegalStateException("the game is over");
        }
        return member.player();
    }

    private static RuntimeException unchecked(Throwable thrown) {
        return thrown instanceof RuntimeException known
                ? known
                : new PlayerFailure(PlayerFailure.CRASH, Thrown.describe(thrown), thrown);
    }
}
