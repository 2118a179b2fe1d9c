package org.crownhead.study.puzzle;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.crownhead.player.Score;
import org.crownhead.records.GameRecord;
import org.crownhead.records.Ply;
import org.crownhead.spi.Side;
import org.crownhead.study.GameStudy;
import org.crownhead.study.Records;
import org.crownhead.study.review.Judgement;
import org.junit.jupiter.api.Test;

class PuzzleFinderTest {
    @Test
    void theChanceAfterABlunderIsAPuzzleWithItsSource() throws InterruptedException {
        List<GameRecord> puzzles = puzzlesOf("[White \"Ada\"] [ECO \"C23\"] " + Records.SCHOLARS_MATE);

        assertThat(puzzles).hasSize(1);
        assertThat(puzzles.get(0).plies()).map(Ply::move).containsExactly("Qxf7#");
        assertThat(puzzles.get(0).tags())
                .containsEntry("White", "Ada")
                .containsEntry("Puzzle", "after 3... Nf6")
                .containsEntry("Result", "*")
                .doesNotContainKey("ECO");
    }

    @Test
    void aSolutionGoesOnWhileOneMoveAloneWinsEvenIfTheGameMissedIt() throws InterruptedException {
        List<GameRecord> puzzles = puzzlesOf("[FEN \"2r3k1/1q3ppp/8/8/8/8/4RPPP/4R1K1 b - - 0 1\"] 1... Qa6 2. h3 *");

        assertThat(puzzles.get(0).plies()).map(Ply::move).containsExactly("Re8+", "Rxe8", "Rxe8#");
    }

    @Test
    void aPositionWithTwoWinningMovesIsNoPuzzle() throws InterruptedException {
        GameStudy study =
                Records.study(Records.read("[FEN \"3q2k1/5pp1/7p/8/8/2P1P3/5PPP/R5K1 b - - 0 1\"] 1... Qd4 *"));

        assertThat(study.review().count(Side.BLACK, Judgement.BLUNDER)).isOne();
        assertThat(study.puzzles()).isEmpty();
    }

    @Test
    void aCompulsoryCaptureAloneIsNoPuzzle() throws InterruptedException {
        GameStudy study = Records.study(Records.read("[GameType \"25\"] [FEN \"B:Wc3:BKg1\"] 1... g1-d4 *"));

        assertThat(study.review().moves().get(0).score()).isEqualTo(Score.forced(-1));
        assertThat(study.puzzles()).isEmpty();
    }

    private static List<GameRecord> puzzlesOf(String text) throws InterruptedException {
        return Records.study(Records.read(text)).puzzles();
    }
}
