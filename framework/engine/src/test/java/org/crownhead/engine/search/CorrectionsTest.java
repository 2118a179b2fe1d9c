package org.crownhead.engine.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.crownhead.engine.eval.Features.OUTLINE_BITS;

import org.crownhead.spi.Side;
import org.junit.jupiter.api.Test;

class CorrectionsTest {
    private final Corrections corrections = new Corrections();

    @Test
    void errorCarriesOverToTheSameMoverAsFarAsTheOutlineIsShared() {
        corrections.learn(outline(1, 2, 3), Side.WHITE, -100, 8);

        assertThat(corrections.of(outline(1, 2, 3), Side.WHITE)).isEqualTo(-30);
        assertThat(corrections.of(outline(1, 5, 6), Side.WHITE)).isEqualTo(-10);
        assertThat(corrections.of(outline(3, 1, 2), Side.WHITE)).isZero();
        assertThat(corrections.of(outline(1, 2, 3), Side.BLACK)).isZero();
    }

    @Test
    void noRunOfWinsPassesForMoreThanAFewPieces() {
        for (int i = 0; i < 1000; i++) {
            corrections.learn(outline(1, 2, 3), Side.WHITE, Scores.WIN, Scores.MOST_PLIES);
        }

        assertThat(corrections.of(outline(1, 2, 3), Side.WHITE)).isBetween(300, 310);
    }

    @Test
    void whatWasClearedDoesNotComeBackWithTheNextLesson() {
        corrections.learn(outline(1, 2, 3), Side.WHITE, 100, 8);
        corrections.clear();
        corrections.learn(outline(4, 5, 6), Side.WHITE, 100, 8);

        assertThat(corrections.of(outline(1, 2, 3), Side.WHITE)).isZero();
    }

    private static long outline(long least, long white, long black) {
        return least | white << OUTLINE_BITS | black << (2 * OUTLINE_BITS);
    }
}
