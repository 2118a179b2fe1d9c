package org.crownhead.records;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.crownhead.records.Records.VARIANTS;
import static org.crownhead.records.Records.record;

import java.time.Duration;
import org.crownhead.game.Game;
import org.crownhead.records.file.GameFormat;
import org.junit.jupiter.api.Test;

class GameRecordTest {
    private final Game chess = VARIANTS.get("chess").newGame();

    @Test
    void gameIsWrittenWithItsTagsNotesAndResult() {
        GameRecord record = GameRecord.of(chess.play("f3", "e5", "g4", "Qh4"))
                .withTag("Black", "Ada")
                .withPly(2, ply -> ply.withGlyph(4).withComment("Oh\ndear").withClock(Duration.ofMillis(61_500)));

        assertThat(GameFormat.PGN.write(record)).isEqualTo("""
                [Event "?"]
                [Site "?"]
                [Date "????.??.??"]
                [Round "?"]
                [White "?"]
                [Black "Ada"]
                [Result "0-1"]

                1. f3 e5 2. g4 $4 {[%clk 0:01:01.5] Oh dear} 2... Qh4# 0-1

                """);
        assertThat(record(GameFormat.JSONL.write(record))).isEqualTo(record);
        assertThat(record(GameFormat.PDN.write(record))).isEqualTo(record);
    }

    @Test
    void positionIsRecordedUnlessEveryGameBeginsFromIt() {
        String fen = "4k3/8/8/8/8/8/8/R3K3 b - - 0 41";

        assertThat(GameRecord.of(chess).tag(Tags.FEN)).isEmpty();
        assertThat(GameRecord.of(VARIANTS.get("chess960").newGame()).tag(Tags.FEN))
                .isPresent();
        assertThat(GameFormat.PGN.write(
                        GameRecord.of(chess.variant().newGame(fen).play("Kd7", "Ra7"))))
                .contains("[FEN \"" + fen + "\"]\n[SetUp \"1\"]\n\n41... Kd7 42. Ra7+ *");
    }

    @Test
    void movesAddedToARecordLeaveItsNotesInPlace() {
        GameRecord saved = record("[PlyCount \"2\"] 1. e4 {best} (1. d4) e5 {solid} *");

        assertThat(GameFormat.PDN.write(saved.withMovesOf(saved.toGame().play("Nf3"))))
                .contains("[PlyCount \"3\"]", "1. e4 {best} (1. d4) 1... e5 {solid} 2. Nf3 *");
        assertThat(GameFormat.PDN.write(saved.withMovesOf(saved.toGame().undo().play("c5"))))
                .contains("1. e4 {best} (1. d4) 1... c5 *");
    }

    @Test
    void mainLineGoesOnPastADraw() {
        Game game = record("1. " + "Nf3 Nf6 Ng1 Ng8 ".repeat(5) + "e4").toGame();

        assertThat(game.plies()).isEqualTo(21);
        assertThat(game.undo().isOver()).isTrue();
    }

    @Test
    void tagCannotBreakOutOfItsLine() {
        GameRecord record = GameRecord.of(chess);

        assertThat(GameFormat.PGN.write(record.withTag("White", "a\"]\r\n[Result \"1-0")))
                .contains("[White \"a\\\"]  [Result \\\"1-0\"]\n");
        assertThatIllegalArgumentException().isThrownBy(() -> record.withTag("a \"b", "c"));
    }
}
