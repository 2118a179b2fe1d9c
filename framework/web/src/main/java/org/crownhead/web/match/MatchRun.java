package org.crownhead.web.match;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.crownhead.arena.match.GameStore;
import org.crownhead.arena.match.Match;
import org.crownhead.arena.match.MatchListener;
import org.crownhead.arena.match.MatchPlan;
import org.crownhead.arena.match.MatchResults;
import org.crownhead.arena.match.Progress;
import org.crownhead.arena.runner.GameOrder;
import org.crownhead.arena.runner.GameResult;
import org.crownhead.arena.runner.LocalRunner;
import org.crownhead.arena.runner.Spectator;
import org.crownhead.catalog.Variants;
import org.crownhead.game.Game;
import org.crownhead.player.Players;
import org.crownhead.spi.Side;
import org.crownhead.web.http.ConcurrencyLimiter;
import org.jspecify.annotations.Nullable;

/** One run of a match, from its start or resumption to its end, at a pace that a person can watch. Thread-safe. */
final class MatchRun {
    private static final int CONCURRENCY = 2;
    private static final int PAUSES_AFTER_GAME = 3;

    private final Variants variants;
    private final Watcher watcher;
    private final Match match;
    private final CountDownLatch began = new CountDownLatch(1);
    private final CountDownLatch stopping = new CountDownLatch(1);
    private final CountDownLatch ended = new CountDownLatch(1);

    private volatile Duration pause;
    private volatile Optional<Progress> progress = Optional.empty();
    private volatile @Nullable Throwable failure;

    /** Follows a run. Its moves are reported on the games' threads. */
    interface Watcher extends Spectator {
        /** Called once a game has been stored and counted. */
        void finished(GameOrder order, GameResult result);

        /** Called before the first game, and after each. */
        default void standingsChanged(MatchResults results) {}
    }

    MatchRun(MatchPlan plan, Variants variants, Watcher watcher, Duration pause) {
        this.variants = variants;
        this.watcher = watcher;
        this.pause = pause;
        this.match = new Match(plan, variants, new MatchListener() {
            @Override
            public void began(Progress progress) {
                report(progress);
                began.countDown();
            }

            @Override
            public void finished(GameOrder order, GameResult result, Progress progress) {
                watcher.finished(order, result);
                report(progress);
                hold(PAUSES_AFTER_GAME);
            }
        });
    }

    /** Plays on the caller's thread, if the limiter admits it. Whatever goes wrong becomes the {@link #failure}. */
    void play(Players players, GameStore store, ConcurrencyLimiter limiter) {
        try {
            limiter.run(() -> match.run(new LocalRunner(variants, players, CONCURRENCY, pacedWatcher()), store));
        } catch (InterruptedException | RuntimeException | Error e) {
            failure = e;
        } finally {
            ended.countDown();
            began.countDown();
        }
    }

    /** Waits until the first game may begin, or throws what prevented that. */
    void awaitStart() throws InterruptedException {
        began.await();
        throwFailure();
    }

    void throwFailure() {
        Throwable thrown = failure;
        if (thrown != null) {
            throw thrown instanceof RuntimeException unchecked ? unchecked : new IllegalStateException(thrown);
        }
    }

    /** Abandons the running games, and waits until the store is closed. */
    void stop() throws InterruptedException {
        match.cancel();
        stopping.countDown();
        ended.await();
    }

    /** Returns whether the run ended in time. */
    boolean awaitEnd(Duration timeout) throws InterruptedException {
        return ended.await(timeout.toMillis(), TimeUnit.MILLISECONDS);
    }

    boolean hasEnded() {
        return ended.getCount() == 0;
    }

    Optional<Throwable> failure() {
        return Optional.ofNullable(failure);
    }

    /** Returns nothing until the games of earlier runs are counted. */
    Optional<Progress> progress() {
        return progress;
    }

    Duration pause() {
        return pause;
    }

    void setPause(Duration afterEachMove) {
        pause = afterEachMove;
    }

    private void report(Progress latest) {
        progress = Optional.of(latest);
        watcher.standingsChanged(match.results());
    }

    private Spectator pacedWatcher() {
        return new Spectator() {
            @Override
            public void seesClock(GameOrder order, Side side, Duration remaining) {
                watcher.seesClock(order, side, remaining);
            }

            @Override
            public void sees(GameOrder order, Game game) {
                watcher.sees(order, game);
                hold(1);
            }
        };
    }

    /** Waits for some pauses, unless the run is stopped. */
    private void hold(int pauses) {
        try {
            stopping.await(pauses * pause.toMillis(), TimeUnit.MILLISECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
