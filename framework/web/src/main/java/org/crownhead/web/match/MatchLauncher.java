package org.crownhead.web.match;

import jakarta.inject.Inject;
import java.time.Duration;
import org.crownhead.arena.match.GameStore;
import org.crownhead.arena.match.MatchPlan;
import org.crownhead.player.Players;
import org.crownhead.web.catalog.InstalledVariants;
import org.crownhead.web.http.ConcurrencyLimiter;
import org.crownhead.web.http.Quota;

/** Starts each of the server's matches on a thread of its own, within the quota that they share. */
final class MatchLauncher {
    private final InstalledVariants variants;
    private final Players players;
    private final ConcurrencyLimiter limiter = new ConcurrencyLimiter(Quota.MATCHES);

    @Inject
    MatchLauncher(InstalledVariants variants, Players players) {
        this.variants = variants;
        this.players = players;
    }

    /** Returns at once; {@link MatchRun#awaitStart} tells whether the match was refused. */
    MatchRun launch(MatchPlan plan, GameStore store, MatchRun.Watcher watcher, Duration pause) {
        MatchRun run = new MatchRun(plan, variants.current(), watcher, pause);
        Thread thread = new Thread(() -> run.play(players, store, limiter), "match");
        // A store survives the end of the process at any moment.
        thread.setDaemon(true);
        thread.start();
        return run;
    }
}
