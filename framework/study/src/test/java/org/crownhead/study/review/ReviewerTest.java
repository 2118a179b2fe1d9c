package org.crownhead.study.review;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import org.crownhead.game.Game;
import org.crownhead.game.Move;
import org.crownhead.player.Analysis;
import org.crownhead.player.Choice;
import org.crownhead.player.Limits;
import org.crownhead.player.Player;
import org.crownhead.player.Score;
import org.crownhead.spi.Side;
import org.crownhead.study.Records;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReviewerTest {
    private static final Limits LIMITS = Limits.NONE.withNodes(100);

    @ParameterizedTest
    @CsvSource({"49, ", "51, INACCURACY", "101, INACCURACY", "102, MISTAKE", "154, MISTAKE", "155, BLUNDER"})
    void aMoveIsJudgedByTheExpectedPointsThatItLoses(int opponentsScore, Judgement expected)
            throws InterruptedException {
        GameReview review = review("1. h4 *", (game, limits) -> game.plies() == 0 ? 0 : opponentsScore);

        assertThat(review.moves().get(0).judgement()).isEqualTo(Optional.ofNullable(expected));
    }

    @Test
    void threePawnsLostInAWonGameAreNoMistake() throws InterruptedException {
        GameReview review = review("1. h4 *", (game, limits) -> game.plies() == 0 ? 1200 : -900);

        assertThat(review.moves().get(0).judgement()).isEmpty();
    }

    @Test
    void aDeeperSearchClearsAMoveThatOnlySeemedToLose() throws InterruptedException {
        GameReview review = review("1. h4 *", (game, limits) -> game.plies() == 1 && limits.equals(LIMITS) ? 400 : 0);

        assertThat(review.moves().get(0).loss()).isZero();
        assertThat(review.accuracy(Side.WHITE)).hasValue(100);
        assertThat(review.accuracy(Side.BLACK)).isEmpty();
    }

    @Test
    void aForcedMoveIsNeitherSearchedNorJudged() throws InterruptedException {
        List<Integer> searched = new ArrayList<>();
        GameReview review = review("[GameType \"25\"] 1. c3-d4 f6-e5 2. d4:f6 g7:e5 *", (game, limits) -> {
            searched.add(game.plies());
            return game.turn() == Side.WHITE ? 30 : -30;
        });

        assertThat(searched).containsExactly(4, 3, 1, 0);
        assertThat(review.moves().get(2).hadChoice()).isFalse();
        assertThat(review.moves().get(2).score()).isEqualTo(Score.estimate(30));
    }

    @Test
    void aNullMoveHasNoVerdictButKeepsItsNumber() throws InterruptedException {
        GameReview review = review("1. e4 -- 2. d4 *", (game, limits) -> 0);

        assertThat(review.moves()).map(review::label).containsExactly("1. e4", "2. d4");
    }

    @Test
    void aRecordThatGoesOnPastADrawIsReviewedToItsEnd() throws InterruptedException {
        String shuffle = "Nf3 Nf6 Ng1 Ng8 ".repeat(4);
        GameReview review =
                review(shuffle + "h4 *", (game, limits) -> game.position().contains("7P") ? 400 : 0);

        assertThat(review.moves().get(16).judgement()).hasValue(Judgement.BLUNDER);
    }

    @Test
    void allowingMateIsABlunderAndGivingItIsMateInOne() throws InterruptedException {
        GameReview review = Records.study(Records.read(Records.SCHOLARS_MATE)).review();

        assertThat(review.moves().get(5).judgement()).hasValue(Judgement.BLUNDER);
        assertThat(review.moves().get(5).score()).isEqualTo(Score.forced(-1));
        assertThat(review.moves().get(5).bestLine()).hasSizeGreaterThan(1);
        assertThat(review.moves().get(6).score()).isEqualTo(Score.forced(1));
        assertThat(review.accuracy(Side.BLACK).orElseThrow())
                .isLessThan(review.accuracy(Side.WHITE).orElseThrow());
    }

    /** Reviews with a player that gives these scores, and always prefers the first legal move. */
    private static GameReview review(String text, BiFunction<Game, Limits, Integer> scores)
            throws InterruptedException {
        Player player = mock(Player.class);
        when(player.choose(any(), any(), any())).thenAnswer(call -> {
            Game game = call.getArgument(0);
            Move move = game.legalMoves().stream()
                    .min(Comparator.comparing(Move::text))
                    .orElseThrow();
            Score score = Score.estimate(scores.apply(game, call.getArgument(1)));
            return Choice.of(move, new Analysis(1, 1, Duration.ZERO, List.of(new Analysis.Line(score, List.of(move)))));
        });
        return new Reviewer(new Analyst(player, LIMITS)).review(Records.read(text), done -> {});
    }
}
