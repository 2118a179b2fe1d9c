package org.crownhead.protocol.uci;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.crownhead.protocol.TestCatalogs.SHALLOW;
import static org.crownhead.protocol.TestCatalogs.ask;
import static org.crownhead.protocol.TestCatalogs.game;
import static org.crownhead.protocol.TestCatalogs.player;

import java.nio.file.Path;
import java.time.Duration;
import java.util.SplittableRandom;
import org.crownhead.fixtures.Outside;
import org.crownhead.fixtures.ScriptedEngine;
import org.crownhead.game.Game;
import org.crownhead.game.Position;
import org.crownhead.player.Analysis;
import org.crownhead.player.Choice;
import org.crownhead.player.Limits;
import org.crownhead.player.Monitor;
import org.crownhead.player.Player;
import org.crownhead.player.Score;
import org.crownhead.player.TimeLeft;
import org.crownhead.protocol.TestCatalogs;
import org.crownhead.text.BadInputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(120)
class UciClientTest {
    private static final String OPTIONS = """
            uci)
              echo 'option name Skill Level type spin default 20 min 0 max 20'
              echo 'option name Style type combo default Solid var Solid var Very Risky'
              echo 'option name Book File type string default <empty>'
              echo 'option name Clear Hash type button'
              echo 'option name UCI_Chess960 type check default false'
              echo 'option name broken'
              echo 'option name UCI_Variant type combo default chess var chess var 3check var reversi'
              echo uciok ;;
            """;

    @TempDir
    private Path folder;

    @Test
    void sendsOptionsInTheEnginesSpellingAndThenTheGameAndClocks() throws InterruptedException {
        ScriptedEngine engine = ScriptedEngine.uci(folder, OPTIONS + "go*) echo bestmove e7e5 ;;");
        Limits limits = Limits.NONE.withClocks(
                new TimeLeft(Duration.ofSeconds(9), Duration.ofMillis(100), 7),
                new TimeLeft(Duration.ofSeconds(5), Duration.ofMillis(200), 6));
        String options = ",option.skill level=3,option.Style=very risky,option.Book File=a b.bin,option.Clear Hash=";
        ask(engine.as("uci") + options, game("threecheck").play("e4"), limits.withNodes(50));
        assertThat(engine.received())
                .containsExactly(
                        "uci",
                        "setoption name UCI_Variant value 3check",
                        "setoption name Skill Level value 3",
                        "setoption name Style value Very Risky",
                        "setoption name Book File value a b.bin",
                        "setoption name Clear Hash",
                        "isready",
                        "ucinewgame",
                        "isready",
                        "position startpos moves e2e4",
                        "go wtime 5000 btime 9000 winc 200 binc 100 movestogo 7 nodes 50",
                        "quit");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            chess     # ,option.Skil Level=3        # did you mean Skill Level?
            chess     # ,option.Skill Level=21      # a whole number from 0 to 20
            chess     # ,option.Style=Wild          # one of Solid, Very Risky
            chess     # ,option.Book File=a~quit    # one line of text
            chess     # ,option.UCI_Chess960=true   # must be false in this variant
            chess     # ,option.UCI_Variant=3check  # must be chess in this variant
            chess     # ,elo=3                      # has no setting "elo"
            chess     # ,tc=10                      # only the command match takes tc=
            chess     # ,clock=5+3                  # only the command match takes clock=
            antichess # ,name=x                     # cannot play antichess, as its UCI_Variant does not offer antichess
            """)
    void refusesWhatTheEngineDoesNotOffer(String variant, String settings, String words) throws InterruptedException {
        ScriptedEngine engine = ScriptedEngine.uci(folder, OPTIONS);
        assertThatThrownBy(() -> player(engine.as("uci") + settings.replace('~', '\n'), variant))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(words);
        engine.assertGone();
    }

    @Test
    void variantPathIsSetBeforeTheVariantIsChosen() {
        ScriptedEngine engine = ScriptedEngine.uci(folder, """
                uci)
                  echo 'option name VariantPath type string default <empty>'
                  echo "option name UCI_Variant type combo default chess var chess $more"
                  echo uciok ;;
                *VariantPath*) more='var antichess' ;;""");

        player(engine.as("uci") + ",option.variantpath=my.ini", "antichess").close();

        assertThat(engine.received())
                .startsWith(
                        "uci",
                        "setoption name VariantPath value my.ini",
                        "uci",
                        "setoption name UCI_Variant value antichess",
                        "isready");
    }

    @Test
    void engineWithoutOptionsPlaysOnlyChess() {
        String plain = ScriptedEngine.uci(folder, "").as("uci");
        assertThatThrownBy(() -> player(plain, "chess960")).hasMessageContaining("it has no option UCI_Chess960");
        assertThatThrownBy(() -> player(plain, "russian")).hasMessageContaining("it has no option UCI_Variant");
    }

    @Test
    void positionFollowsGamesThatGoOnGoBackOrBeginElsewhere() throws InterruptedException {
        ScriptedEngine engine = ScriptedEngine.uci(folder, "go*) echo bestmove a2a3 ;;");
        Game opened = game("chess").play("e4", "e5");
        String ending = "4k3/8/8/8/8/8/P7/4K3 w - - 0 9";
        try (Player player = player(engine.as("uci"), "chess")) {
            for (Game game : new Game[] {
                opened,
                opened.play("Nf3", "Nc6"),
                opened.undo().play("c5"),
                opened.variant().newGame(ending)
            }) {
                player.choose(game, SHALLOW, Monitor.NONE);
            }
        }
        assertThat(engine.received())
                .filteredOn(line -> line.startsWith("position"))
                .containsExactly(
                        "position startpos moves e2e4 e7e5",
                        "position startpos moves e2e4 e7e5 g1f3 b8c6",
                        "position startpos moves e2e4 c7c5",
                        "position fen " + ending);
    }

    @Test
    void analysisSurvivesJunk() throws InterruptedException {
        ScriptedEngine engine = ScriptedEngine.uci(folder, """
                go*)
                  printf '\\377\\376 hello\\r\\n\\r\\n'
                  echo 'info depth x nodes 99999999999999999999 score cp pv'
                  printf 'info  pv e2e4 e7e5 e4e5 d2d4\\tscore mate -3 depth 9\\r\\n'
                  echo 'info depth 10 currmove a2a3 nodes 1234'
                  echo 'info depth 9 multipv 2 score cp 5 pv a2a3'
                  echo 'info string depth 77 score cp 1 bestmove h2h4'
                  printf '  bestmove e2e4 ponder junk\\r\\n' ;;
                """);
        Choice choice = ask(engine.as("uci"), game("chess"), SHALLOW);
        Analysis analysis = choice.analysis().orElseThrow();
        assertThat(choice.move()).hasToString("e4");
        assertThat(analysis.depth()).isEqualTo(9);
        assertThat(analysis.nodes()).isEqualTo(1234);
        assertThat(analysis.score()).isEqualTo(Score.forced(-3));
        assertThat(analysis.lines())
                .singleElement()
                .extracting(Analysis.Line::moves)
                .hasToString("[e4, e5]");
    }

    @ParameterizedTest
    @CsvSource({"cp -700 upperbound", "cp 700 lowerbound", "mate 2 lowerbound", "upperbound cp -700"})
    void boundIsNoScore(String bound) throws InterruptedException {
        String boundLine = "echo 'info depth 6 score " + bound + " nodes 99 pv d2d4'; echo bestmove e2e4 ;;";
        ScriptedEngine engine =
                ScriptedEngine.uci(folder, "go*) echo 'info depth 5 score cp 20 nodes 9 pv e2e4'; " + boundLine);

        Analysis analysis =
                ask(engine.as("uci"), game("chess"), SHALLOW).analysis().orElseThrow();

        assertThat(analysis.lines())
                .singleElement()
                .extracting(Analysis.Line::moves)
                .hasToString("[e4]");
        assertThat(analysis.score()).isEqualTo(Score.estimate(20));
        assertThat(analysis.depth()).isEqualTo(5);
        assertThat(analysis.nodes()).isEqualTo(99);
    }

    @Test
    void moveThatHasRisenIsNotShownAtItsOldRankToo() throws InterruptedException {
        ScriptedEngine engine = ScriptedEngine.uci(folder, """
                go*)
                  echo 'info depth 5 multipv 2 score cp 10 pv d2d4'
                  echo 'info depth 6 multipv 1 score cp 30 pv d2d4'
                  echo 'info depth 6 multipv 2 score cp 15 upperbound pv e2e4'
                  echo bestmove d2d4 ;;
                """);
        Monitor twoLines = new Monitor() {
            @Override
            public int lines() {
                return 2;
            }
        };

        try (Player player = player(engine.as("uci"), "chess")) {
            assertThat(player.choose(game("chess"), SHALLOW, twoLines)
                            .analysis()
                            .orElseThrow()
                            .lines())
                    .map(Analysis.Line::score)
                    .containsExactly(Score.estimate(30));
        }
    }

    @Test
    void nullMoveIsAPassWhereOneIsLegal() throws InterruptedException {
        ScriptedEngine engine = ScriptedEngine.uci(folder, OPTIONS + "go*) echo bestmove 0000 ;;");
        Game stuck = game("reversi").variant().newGame("8/8/8/8/8/8/8/Ox6 b");
        assertThat(ask(engine.as("uci"), stuck, SHALLOW).move()).hasToString("pass");
    }

    @ParameterizedTest
    @CsvSource({"stockfish, chess", "stockfish, chess960", "fairy-stockfish, threecheck", "fairy-stockfish, antichess"})
    void realEnginePlaysAGameToItsEnd(String program, String variant) throws InterruptedException {
        Outside.program(program);
        Game game = Game.from(Position.start(TestCatalogs.VARIANTS.get(variant), new SplittableRandom(5)));
        try (Player player = player("uci:cmd=" + program, variant)) {
            player.newGame(1);
            while (!game.isOver()) {
                Choice choice = player.choose(game, Limits.NONE.withDepth(game.plies() % 2 == 0 ? 6 : 1), Monitor.NONE);
                assertThat(choice.analysis().orElseThrow().lines().get(0).moves())
                        .startsWith(choice.move());
                game = game.play(choice.move());
            }
        }
        assertThat(game.outcome().orElseThrow().isDraw()).isFalse();
    }

    @Test
    void stockfishCastlesInChess960AndGivesSeveralLines() throws InterruptedException {
        Outside.program("stockfish");
        Game game = game("chess960").variant().newGame("2rkr3/2p1p3/8/8/8/8/8/RK6 w A - 0 1");
        Monitor two = new Monitor() {
            @Override
            public int lines() {
                return 2;
            }
        };
        try (Player player = player("uci:cmd=stockfish", "chess960")) {
            Choice choice = player.choose(game, Limits.NONE.withDepth(5), two);
            assertThat(choice.move()).hasToString("O-O-O#");
            assertThat(choice.analysis().orElseThrow().score()).isEqualTo(Score.forced(1));
            assertThat(choice.analysis().orElseThrow().lines()).hasSize(2);
        }
    }
}
