package org.crownhead.arena.runner;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.crownhead.game.Variant;
import org.crownhead.player.Player;
import org.crownhead.player.PlayerSpec;
import org.crownhead.player.Players;
import org.crownhead.text.BadInputException;
import org.crownhead.text.Printable;
import org.crownhead.text.Thrown;

/** Keeps players between games, and closes the one that has waited longest when there are too many. Thread-safe. */
final class PlayerPool {
    private static final Duration CLOSING_TIME = Duration.ofSeconds(2);

    /** What makes players interchangeable. */
    record Kind(String player, Variant<?> variant) {}

    /** A player with its kind. */
    record Member(Kind kind, Player player) {}

    private final Players players;
    private final GuestThreads threads;
    private final int mostIdle;
    private final Deque<Member> idle = new ArrayDeque<>();
    private boolean isClosed;

    PlayerPool(Players players, GuestThreads threads, int mostIdle) {
        this.players = players;
        this.threads = threads;
        this.mostIdle = mostIdle;
    }

    /** Creates a player to see that it can be, and keeps it for its first game. */
    void check(Kind kind, Duration patience) throws InterruptedException {
        FutureTask<Void> trial = new FutureTask<>(() -> giveBack(take(kind)), null);
        threads.start("check", trial);
        String who = Printable.excerpt(PlayerSpec.parse(kind.player()).name()) + " cannot play "
                + kind.variant().info().id() + ": ";
        try {
            trial.get(patience.toMillis(), TimeUnit.MILLISECONDS);
        } catch (ExecutionException e) {
            Throwable cause = Objects.requireNonNullElse(e.getCause(), e);
            throw new BadInputException(
                    who + (cause instanceof BadInputException ? cause.getMessage() : Thrown.describe(cause)), e);
        } catch (TimeoutException e) {
            throw new BadInputException(who + "it was not ready within " + patience.toMillis() + " ms", e);
        } finally {
            trial.cancel(true);
        }
    }

    /** Returns an idle player or a new one. Creating runs the player's code, which may throw or hang. */
    Member take(Kind kind) {
        return takeIdle(kind)
                .orElseGet(() -> new Member(kind, players.create(PlayerSpec.parse(kind.player()), kind.variant())));
    }

    /** Takes back a player that is fit for another game. */
    void giveBack(Member member) {
        List<Member> surplus = new ArrayList<>();
        synchronized (this) {
            idle.addFirst(member);
            while (idle.size() > (isClosed ? 0 : mostIdle)) {
                surplus.add(idle.removeLast());
            }
        }
        discard(surplus);
    }

    /** Closes players, all at once, and waits only briefly for one that hangs. */
    void discard(List<Member> members) {
        List<Thread> closers = members.stream()
                // The task keeps whatever close() throws: the player is gone either way.
                .map(member -> threads.start("closer", new FutureTask<Void>(member.player()::close, null)))
                .toList();
        long deadline = System.nanoTime() + CLOSING_TIME.toNanos();
        closers.forEach(closer -> threads.await(closer, Duration.ofNanos(deadline - System.nanoTime())));
    }

    /** Closes the idle players, and from now on each that is given back. */
    void close() {
        List<Member> all;
        synchronized (this) {
            isClosed = true;
            all = List.copyOf(idle);
            idle.clear();
        }
        discard(all);
    }

    private synchronized Optional<Member> takeIdle(Kind kind) {
        for (Iterator<Member> members = idle.iterator(); members.hasNext(); ) {
            Member member = members.next();
            if (member.kind().equals(kind)) {
                members.remove();
                return Optional.of(member);
            }
        }
        return Optional.empty();
    }
}
