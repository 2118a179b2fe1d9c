package org.crownhead.engine.train;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.crownhead.engine.TestPlayers.VARIANTS;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import org.crownhead.game.Position;
import org.crownhead.game.Variant;
import org.crownhead.spi.Board;
import org.crownhead.spi.Outcome;
import org.crownhead.spi.Side;
import org.crownhead.tablebase.TableValue;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EndingSamplesTest {
    @ParameterizedTest
    @ValueSource(strings = {"chess", "antichess", "capablanca", "horde", "russian", "armenian", "canadian"})
    void randomEndingsAreLegalPositionsOfFourToEightPieces(String id) {
        Variant<?> variant = VARIANTS.get(id);
        RandomEndings<?> endings = RandomEndings.of(variant).orElseThrow();
        SplittableRandom random = new SplittableRandom(1);

        for (int i = 0; i < 30; i++) {
            Position<?> ending = endings.next(random).orElseThrow();
            assertThat(Arrays.stream(ending.pieces()).filter(piece -> piece != Board.EMPTY))
                    .hasSizeBetween(4, 8);
            assertThat(Position.read(variant, ending.text(), warning -> {}).pieces())
                    .isEqualTo(ending.pieces());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"crazyhouse", "reversi"})
    void gameWhoseMaterialNeverRunsDownHasNoRandomEndings(String id) {
        assertThat(RandomEndings.of(VARIANTS.get(id))).isEmpty();
    }

    @Test
    void quickerWinOfATableGetsTheHigherLabel() {
        assertThat(List.of(
                        TableValue.loss(2),
                        TableValue.loss(60),
                        TableValue.DRAW,
                        TableValue.win(61),
                        TableValue.win(1)))
                .map(GameLabels::ofTableValue)
                .isSorted()
                .doesNotHaveDuplicates();
    }

    @Test
    void labelOfATableReachesEarlierPositionsAndIgnoresHowTheGameEnded() {
        GameLabels labels = new GameLabels();
        labels.add(new char[0], Side.WHITE, 0.9, false);
        labels.add(new char[0], Side.BLACK, GameLabels.ofTableValue(TableValue.DRAW), true);

        List<TrainingSample> lastFirst = labels.samples(Optional.of(Outcome.win(Side.WHITE, "checkmate")));

        assertThat(lastFirst.get(0).points).isEqualTo(0.5f);
        assertThat(lastFirst.get(1).points).isCloseTo(0.62f, within(0.01f));
    }
}
