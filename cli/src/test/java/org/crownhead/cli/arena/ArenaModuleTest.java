package org.crownhead.cli.arena;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.ArgumentMatchers.argThat;
import static org.mockito.Mockito.CALLS_REAL_METHODS;
import static org.mockito.Mockito.doAnswer;
import static org.mockito.Mockito.inOrder;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.when;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.crownhead.arena.match.GameStore;
import org.crownhead.arena.match.MatchListener;
import org.crownhead.arena.runner.GameOrder;
import org.crownhead.arena.runner.GameResult;
import org.crownhead.arena.runner.GameRunner;
import org.crownhead.cli.Cli;
import org.crownhead.player.Choice;
import org.crownhead.player.Player;
import org.crownhead.player.PlayerProvider;
import org.crownhead.player.Players;
import org.crownhead.player.Settings;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.mockito.InOrder;

class ArenaModuleTest {
    private static final String[] MATCH =
            "match --variants russian --player random --player random --games 2 --json".split(" ", -1);

    @TempDir
    Path folder;

    @Test
    void theBoundRunnerPlaysTheGames() {
        GameRunner runner = mock(GameRunner.class);
        when(runner.capacity()).thenReturn(1);
        doAnswer(call -> {
                    int number = call.<GameOrder>getArgument(0).number();
                    call.<GameRunner.Inbox>getArgument(1)
                            .finished(new GameResult(number, List.of(), null, "mocked", "", ""));
                    return null;
                })
                .when(runner)
                .start(any(), any());

        Cli.Run run = Cli.in(folder).binding(GameRunner.class, runner).run(MATCH);

        assertThat(run.json().at("/endings/mocked").asInt()).isEqualTo(2);
        verify(runner).close();
    }

    @Test
    void aPlayerThatReadsAClockSettingGetsItAndAnyOtherGetsAClock() {
        Set<String> read = ConcurrentHashMap.newKeySet();
        PlayerProvider bot = mock(PlayerProvider.class, CALLS_REAL_METHODS);
        when(bot.kind()).thenReturn("bot");
        when(bot.create(any(), any())).thenAnswer(call -> {
            call.<Settings>getArgument(1).text("clock").ifPresent(read::add);
            return (Player)
                    (game, limits, monitor) -> Choice.of(game.legalMoves().get(0));
        });
        String match = "match --variants russian --games 2 --max-moves 2 --player bot:clock=wall --player bot:clock=5"
                + " --player bot:clock=7,tc=600 --player bot:match.clock=20,name=slow";

        Cli.Run run = Cli.in(folder).binding(Players.class, Players.of(bot)).run(match.split(" ", -1));

        assertThat(read).containsExactlyInAnyOrder("wall", "5", "7");
        assertThat(run.out() + run.err())
                .containsPattern("Clock: 10 minutes \\S+ for bot:clock=7,tc=600; 20 minutes \\S+ for slow; margin");
    }

    @Test
    void eachGameReachesTheBoundStoreBeforeTheBoundListener() {
        GameStore store = mock(GameStore.class);
        MatchListener listener = mock(MatchListener.class);

        Cli.in(folder)
                .binding(GameStore.class, store)
                .binding(MatchListener.class, listener)
                .run(MATCH)
                .success();

        InOrder calls = inOrder(store, listener);
        for (int game = 0; game < 2; game++) {
            calls.verify(store).keep(any(), any());
            calls.verify(listener).finished(any(), any(), any());
        }
        calls.verify(store).conclude(argThat(results -> results.progress().isComplete()));
    }
}
