package org.crownhead.arena.runner;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.crownhead.arena.Plans.VARIANTS;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import org.crownhead.arbiter.TimeControl;
import org.crownhead.arena.Plans;
import org.crownhead.arena.opening.Opening;
import org.crownhead.game.Game;
import org.crownhead.game.Variant;
import org.crownhead.player.Choice;
import org.crownhead.player.Limits;
import org.crownhead.player.Monitor;
import org.crownhead.player.Player;
import org.crownhead.player.PlayerProvider;
import org.crownhead.player.PlayerSpec;
import org.crownhead.player.Players;
import org.crownhead.player.Settings;
import org.crownhead.player.TimeLeft;
import org.crownhead.spi.Outcome;
import org.crownhead.spi.Side;
import org.crownhead.text.BadInputException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(60)
class LocalRunnerTest {
    private static final Conditions SHORT_TIMEOUT = Conditions.USUAL.withPatience(Duration.ofSeconds(1));

    private final AtomicInteger created = new AtomicInteger();
    private final AtomicInteger closed = new AtomicInteger();
    private final List<Limits> told = new CopyOnWriteArrayList<>();
    private final Semaphore forever = new Semaphore(0);
    private final LocalRunner runner = new LocalRunner(VARIANTS, Players.of(new MisbehavingPlayers()), 1);

    @AfterEach
    void release() {
        forever.release(100);
        runner.close();
    }

    @ParameterizedTest
    @CsvSource({
        "throws, crash",
        "errs, crash",
        "null, illegal-move",
        "foreign, illegal-move",
        "hangs, no-answer",
        "throws-at-start, crash",
        "hangs-at-start, no-answer"
    })
    void aPlayerThatMisbehavesLosesForThatReasonAndIsReplaced(String act, String reason) throws Exception {
        GameResult result = runner.play(order("russian", "actor", "actor:act=" + act, SHORT_TIMEOUT));
        assertThat(result.outcome()).isEqualTo(Outcome.win(Side.WHITE, reason));
        assertThat(result.fault()).startsWith("B: ");
        assertThat(closed.get()).isPositive();

        int before = created.get();
        runner.check("actor:act=" + act, "russian", Conditions.USUAL);
        assertThat(created).hasValue(before + 1);
    }

    @Test
    void aPlayersOwnClockOverridesTheMatchsAndBothAreToldOfIt() throws Exception {
        Conditions timed = Conditions.USUAL.withClocks(TimeControl.parseTc("600+1"), Duration.ZERO);

        runner.play(order("russian", "actor", "actor:match.tc=2/9000+7", timed));

        assertThat(told.get(0).clock().orElseThrow().increment()).hasSeconds(1);
        assertThat(told.get(0).opponentClock())
                .contains(new TimeLeft(Duration.ofSeconds(9000), Duration.ofSeconds(7), 2));
        assertThat(told.get(1).opponentClock().orElseThrow().remaining()).isLessThan(Duration.ofSeconds(601));
        assertThat(told.get(3).clock().orElseThrow().remaining()).isGreaterThan(Duration.ofSeconds(9001));
        assertThat(told.get(5).clock().orElseThrow().remaining()).isGreaterThan(Duration.ofHours(5));
    }

    @Test
    void theClocksStandStillWhileASpectatorLooks() throws Exception {
        Conditions timed = Conditions.USUAL.withClocks(TimeControl.parseTc("600"), Duration.ZERO);
        List<Duration> seen = new CopyOnWriteArrayList<>();
        Spectator spectator = new Spectator() {
            @Override
            public void sees(GameOrder order, Game game) {}

            @Override
            public void seesClock(GameOrder order, Side side, Duration remaining) {
                seen.add(remaining);
            }
        };

        try (LocalRunner watched = new LocalRunner(VARIANTS, Players.of(new MisbehavingPlayers()), 1, spectator)) {
            watched.play(order("russian", "actor", "actor", timed));
        }

        assertThat(seen.subList(0, 2)).containsOnly(Duration.ofMinutes(10));
        assertThat(seen.get(3)).as("Black's clock after White's move").isEqualTo(Duration.ofMinutes(10));
    }

    @Test
    void onlyTheSideWithAClockIsTimed() throws Exception {
        GameResult result = runner.play(order("russian", "actor", "actor:act=hangs,match.tc=0.1", Conditions.USUAL));

        assertThat(result.outcome()).isEqualTo(Outcome.win(Side.WHITE, "time-forfeit"));
        assertThat(told.get(0).clock()).isEmpty();
        assertThat(told.get(0).nodes()).hasValue(Conditions.DEFAULT_NODES);
    }

    @Test
    void aPlayerThatHangsOnItsClockLosesOnTime() throws Exception {
        Conditions timed = Conditions.USUAL.withClocks(TimeControl.parseTc("0.2"), Duration.ZERO);
        assertThat(runner.play(order("russian", "actor:act=hangs", "actor", timed))
                        .outcome())
                .isEqualTo(Outcome.win(Side.BLACK, "time-forfeit"));
    }

    @Test
    void aForfeitToASideThatCannotWinIsADraw() throws Exception {
        GameOrder order = new GameOrder(
                0,
                "chess",
                new Opening("4k3/8/8/8/8/8/8/Q3K3 w - - 0 1", ""),
                new GameOrder.Seat("W", "actor:act=null", 0),
                new GameOrder.Seat("B", "actor", 0),
                Conditions.USUAL);
        assertThat(runner.play(order).outcome()).isEqualTo(Outcome.draw("illegal-move"));
    }

    @Test
    void playersAreReusedButOnlySoManyAreKept() throws Exception {
        Conditions brief = Conditions.USUAL.withAdjudication(new Adjudication(null, null, 2));
        for (int game = 0; game < 3; game++) {
            runner.play(order("russian", "actor", "actor", brief));
        }
        assertThat(created).hasValue(2);
        for (Variant<?> variant : VARIANTS.all()) {
            runner.play(order(variant.info().id(), "actor", "actor", brief));
            assertThat(created.get() - closed.get()).isLessThanOrEqualTo(8);
        }
        runner.close();
        assertThat(closed).hasValue(created.get());
    }

    @Test
    void aPlayerThatCannotPlayIsCaughtByTheCheck() {
        assertThatThrownBy(() -> runner.check("actor:act=refuses,name=picky", "turkish", Conditions.USUAL))
                .isInstanceOf(BadInputException.class)
                .hasMessage("picky cannot play turkish: not this one");
    }

    @Test
    void drawsAreClaimedForThePlayersAndSpectatorsSeeEveryMove() throws Exception {
        List<Integer> seen = new ArrayList<>();
        try (LocalRunner watched = new LocalRunner(
                VARIANTS, Players.of(new MisbehavingPlayers()), 1, (order, game) -> seen.add(game.plies()))) {
            GameResult result =
                    watched.play(order("chess", "actor:act=shuffles", "actor:act=shuffles", Conditions.USUAL));
            assertThat(result.outcome()).isEqualTo(Outcome.draw("threefold-repetition"));
            assertThat(seen).containsExactly(0, 1, 2, 3, 4, 5, 6, 7, 8);
        }
    }

    @Test
    void aPlayersOwnLimitsComeFirstAndTheDefaultLast() {
        Conditions deep = Conditions.USUAL.withLimits(Limits.NONE.withDepth(9));
        Conditions timed = Conditions.USUAL.withClocks(TimeControl.parseTc("1"), Duration.ZERO);
        assertThat(deep.limitsOf(PlayerSpec.parse("a:depth=2"))).isEqualTo(Limits.NONE.withDepth(2));
        assertThat(deep.limitsOf(PlayerSpec.parse("a"))).isEqualTo(Limits.NONE.withDepth(9));
        assertThat(timed.limitsOf(PlayerSpec.parse("a"))).isEqualTo(Limits.NONE);
        assertThat(Conditions.USUAL.limitsOf(PlayerSpec.parse("a")).nodes()).hasValue(Conditions.DEFAULT_NODES);
    }

    @Test
    void ordersAndResultsSurviveSerialization() throws Exception {
        Adjudication all = new Adjudication(new Adjudication.Resign(3, 600, true), new Adjudication.Draw(1, 2, 3), 5);
        GameOrder order = order("russian", "alphabeta:depth=1", "random", Conditions.USUAL.withAdjudication(all));
        try (LocalRunner real = Plans.runner(1)) {
            List<Object> data = List.of(order, real.play(order).withWorker("far"));
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            new ObjectOutputStream(bytes).writeObject(data);
            assertThat(new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject())
                    .isEqualTo(data);
        }
    }

    private static GameOrder order(String variant, String white, String black, Conditions conditions) {
        return new GameOrder(
                0,
                variant,
                Opening.of(VARIANTS.get(variant).newGame()),
                new GameOrder.Seat("W", white, 1),
                new GameOrder.Seat("B", black, 2),
                conditions);
    }

    /** Players that play their first legal move, unless the setting {@code act} says otherwise. */
    private final class MisbehavingPlayers implements PlayerProvider {
        @Override
        public String kind() {
            return "actor";
        }

        @Override
        public Player create(Variant<?> variant, Settings settings) {
            String act = settings.text("act").orElse("");
            if (act.equals("refuses")) {
                throw new BadInputException("not this one");
            }
            created.incrementAndGet();
            return new Player() {
                @Override
                public void newGame(long seed) {
                    if (act.endsWith("-at-start")) {
                        perform(act.replace("-at-start", ""), variant.newGame());
                    }
                }

                @Override
                public Choice choose(Game game, Limits limits, Monitor monitor) {
                    told.add(limits);
                    return perform(act, game);
                }

                @Override
                public void close() {
                    closed.incrementAndGet();
                    throw new IllegalStateException("even closing fails");
                }
            };
        }

        private Choice perform(String act, Game game) {
            if (act.equals("hangs")) {
                forever.acquireUninterruptibly();
            }
            return switch (act) {
                case "throws" -> throw new IllegalStateException("oops");
                case "errs" -> throw new StackOverflowError();
                case "null" -> null;
                case "foreign" -> Choice.of(game.start().legalMoves().get(0));
                case "shuffles" ->
                    Choice.of(game.move(List.of("Nf3", "Nf6", "Ng1", "Ng8").get(game.plies() % 4)));
                default -> Choice.of(game.legalMoves().get(0));
            };
        }
    }
}
