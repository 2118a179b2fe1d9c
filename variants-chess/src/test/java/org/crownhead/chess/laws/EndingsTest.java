package org.crownhead.chess.laws;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.crownhead.chess.laws.Table.START;
import static org.crownhead.spi.Side.BLACK;
import static org.crownhead.spi.Side.WHITE;

import org.crownhead.spi.Side;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Articles 5, 7.5 and 9: resigning, agreeing, claiming, and illegal moves. */
class EndingsTest {
    private static final String LONE_KING = "4k3/8/8/8/8/8/8/Q3K3 w - - 0 1";
    private static final String SHUFFLE = "Nf3 Nf6 Ng1 Ng8";

    @ParameterizedTest
    @CsvSource({"WHITE, Draw (resignation)", "BLACK, White wins (resignation)"})
    void resigningLosesOnlyIfTheOpponentCouldMate(Side side, String outcome) {
        Table table = Table.forgiving(LONE_KING, "none");
        table.arbiter.resign(side);
        assertThat(table.state()).isEqualTo(outcome);
    }

    @Test
    void aDrawIsAgreedOnlyOnceEachSideHasMoved() {
        Table table = Table.forgiving(START, "none").play("e4");
        assertThatThrownBy(() -> table.arbiter.offerDraw(WHITE)).hasMessageContaining("once each side has moved");
        table.play("e5").arbiter.offerDraw(BLACK);
        table.arbiter.offerDraw(BLACK);
        assertThat(table.state()).isEqualTo("in play");
        table.arbiter.offerDraw(WHITE);
        assertThat(table.state()).isEqualTo("Draw (agreement)");
    }

    @Test
    void aPositionFromTheMiddleOfAGameMayBeAgreedAtOnce() {
        Table table = Table.forgiving("4k3/8/8/8/8/8/8/Q3K3 w - - 0 30", "none");
        table.arbiter.offerDraw(WHITE);
        assertThat(table.arbiter.offer()).contains(WHITE);
    }

    @Test
    void anOfferStandsUntilTheOpponentMovesTouchesOrDeclines() {
        Table table = Table.strict(START, "none").play("e4 e5");
        table.arbiter.offerDraw(WHITE);
        table.arbiter.declineDraw(WHITE);
        assertThat(table.play("Nf3").arbiter.offer()).contains(WHITE);
        assertThat(table.play("Nc6").arbiter.offer()).isEmpty();
        table.arbiter.offerDraw(BLACK);
        assertThat(table.touch("d2").arbiter.offer()).isEmpty();
        table.arbiter.offerDraw(BLACK);
        table.arbiter.declineDraw(WHITE);
        assertThat(table.arbiter.offer()).isEmpty();
    }

    @Test
    void aThirdRepetitionDrawsOnlyByClaim() {
        Table table = Table.forgiving(START, "5").play(SHUFFLE);
        assertThat(table.arbiter.claim().endsGame()).isFalse();
        assertThat(table.seconds(BLACK)).isEqualTo(300);
        assertThat(table.play(SHUFFLE).state()).isEqualTo("in play");
        assertThat(table.arbiter.claim().endsGame()).isTrue();
        assertThat(table.state()).isEqualTo("Draw (threefold repetition)");
    }

    @Test
    void aFifthRepetitionDrawsAtOnce() {
        Table table = Table.forgiving(START, "none").play(SHUFFLE).play(SHUFFLE).play(SHUFFLE);
        assertThat(table.play(SHUFFLE).state()).isEqualTo("Draw (fivefold repetition)");
    }

    @ParameterizedTest
    @CsvSource({"98, in play, 0", "99, Draw (fifty moves), 1", "100, Draw (fifty moves), 0"})
    void anAnnouncedMoveIsPlayedOnlyIfTheClaimNeedsIt(int halfmoves, String state, int plies) {
        Table table = Table.forgiving("4k3/8/8/8/8/8/8/Q3K3 w - - " + halfmoves + " 80", "none");
        table.arbiter.claim(table.move("Qa2"));
        assertThat(table.state()).isEqualTo(state);
        assertThat(table.arbiter.game().plies()).isEqualTo(plies);
    }

    @Test
    void anAnnouncedMoveThatMatesWins() {
        Table table = Table.strict("6k1/8/6K1/8/8/8/8/1R6 w - - 99 80", "5");
        table.arbiter.claim(table.move("Rb8"));
        assertThat(table.state()).isEqualTo("White wins (checkmate)");
    }

    @ParameterizedTest
    @CsvSource({"5, 360", "15+10, 970", "90, 5520"})
    void aWrongClaimGivesTimeStandsAsAnOfferAndKeepsItsMove(String clock, int blackSeconds) {
        Table table = Table.strict(START, clock).play("e4 e5");
        assertThat(table.arbiter.claim(table.move("Nf3")).endsGame()).isFalse();
        assertThat(table.seconds(BLACK)).isEqualTo(blackSeconds);
        assertThat(table.arbiter.game().lastMove().orElseThrow()).hasToString("Nf3");
        assertThat(table.arbiter.offer()).contains(WHITE);
    }

    @Test
    void touchingAPieceGivesUpTheClaimForThatMove() {
        Table table = Table.strict("4k3/8/8/8/8/8/8/Q3K3 w - - 100 80", "none").touch("a1");
        assertThat(table.arbiter.claim().endsGame()).isFalse();
        assertThat(table.play("Qa2 Kd8").arbiter.claim().endsGame()).isTrue();
    }

    @ParameterizedTest
    @CsvSource({"3+2, 240, 1 minute", "25, 1560, 1 minute", "60, 3720, 2 minutes"})
    void aFirstIllegalMoveGivesTheOpponentTime(String clock, int blackSeconds, String words) {
        Table table = Table.strict(START, clock);
        assertThat(table.arbiter.illegalMove().orElseThrow().explanation()).endsWith("Black gets " + words + " more.");
        assertThat(table.seconds(BLACK)).isEqualTo(blackSeconds);
    }

    @Test
    void eachSidesSecondIllegalMoveLoses() {
        Table table = Table.strict(START, "none");
        table.arbiter.illegalMove();
        table.play("e4").arbiter.illegalMove();
        assertThat(table.play("e5").state()).isEqualTo("in play");
        table.arbiter.illegalMove();
        assertThat(table.state()).isEqualTo("Black wins (illegal move)");
    }

    @Test
    void aSecondIllegalMoveOnlyDrawsIfTheOpponentCannotMate() {
        Table table = Table.strict(LONE_KING, "none");
        table.arbiter.illegalMove();
        table.arbiter.illegalMove();
        assertThat(table.state()).isEqualTo("Draw (illegal move)");
    }

    @Test
    void forgivingPlayPunishesNoIllegalMove() {
        Table table = Table.forgiving(START, "5");
        table.arbiter.illegalMove();
        assertThat(table.arbiter.illegalMove()).isEmpty();
        assertThat(table.seconds(BLACK)).isEqualTo(300);
    }
}
