package org.crownhead.web.workshop;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import jakarta.inject.Inject;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import org.crownhead.arbiter.TimeSource;
import org.crownhead.balance.Balance;
import org.crownhead.balance.BalancePlan;
import org.crownhead.balance.BalanceReport;
import org.crownhead.balance.report.BalancePage;
import org.crownhead.balance.report.BalanceText;
import org.crownhead.player.Players;
import org.crownhead.player.Seeds;
import org.crownhead.web.http.Bodies;
import org.crownhead.web.http.ConcurrencyLimiter;
import org.crownhead.web.http.JsonStream;
import org.crownhead.web.http.PercentSender;
import org.crownhead.web.http.Quota;
import org.crownhead.web.http.Routes;
import org.jspecify.annotations.Nullable;

/** The route that finds out by self-play how a rule file's game plays. It stops when its client disconnects. */
final class BalanceRoutes implements Routes {
    private static final Duration TIME = Duration.ofSeconds(40);

    private final Workshop workshop;
    private final Players players;
    private final TimeSource time;
    private final ConcurrencyLimiter limiter = new ConcurrencyLimiter(Quota.BALANCE_STUDIES);

    record BalanceRequest(@Nullable String text, @Nullable Integer games) {}

    /** The report in words and tables, and as the page that {@code balance --out} writes. */
    record FindingsJson(String title, List<String> conditions, List<BalanceText.Section> sections, String page) {}

    @Inject
    BalanceRoutes(Workshop workshop, Players players, TimeSource time) {
        this.workshop = workshop;
        this.players = players;
        this.time = time;
    }

    @Override
    public void register(RoutesConfig routes) {
        routes.post("/api/workshop/balance", this::study);
    }

    private void study(Context context) throws IOException, InterruptedException {
        BalanceRequest request = Bodies.read(context, BalanceRequest.class);
        int games = Bodies.number(request.games(), "games", 1, Quota.BALANCE_GAMES.max);
        Quota.BALANCE_GAMES.check(games);
        BalancePlan plan = new BalancePlan(
                games,
                BalancePlan.USUAL_NODES,
                BalancePlan.USUAL_MAX_PLIES,
                Seeds.random(),
                1,
                Optional.of(TIME),
                Optional.empty());
        Balance balance =
                new Balance(workshop.read(Workshop.required(request.text())).variant(), plan, players, time);
        JsonStream stream = new JsonStream(context);
        PercentSender progress = new PercentSender(stream);
        try {
            limiter.run(() -> {
                List<BalanceReport> reports = List.of(balance.run((done, activity) -> progress.accept(done)));
                BalanceText text = new BalanceText(reports);
                stream.send(
                        new FindingsJson(text.title(), text.conditions(), text.sections(), BalancePage.of(reports)));
            });
        } catch (CancellationException e) {
            // The client has left.
        }
    }
}
