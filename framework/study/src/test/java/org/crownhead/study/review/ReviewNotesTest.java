package org.crownhead.study.review;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.crownhead.records.GameRecord;
import org.crownhead.records.Ply;
import org.crownhead.records.file.GameFormat;
import org.crownhead.study.Records;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ReviewNotesTest {
    @Test
    void aBlunderGetsItsGlyphItsScoreAndTheBetterLine() throws InterruptedException {
        GameRecord record = annotate(Records.read(Records.SCHOLARS_MATE));

        Ply blunder = record.plies().get(5);
        String best = blunder.variations().get(0).plies().get(0).move();
        assertThat(blunder.glyphs()).containsExactly(4);
        assertThat(blunder.comments()).containsExactly("[%eval #1] Blunder. " + best + " was best.");
        assertThat(record.plies().get(6).comments()).isEmpty();
        assertThat(record.tags()).containsKeys("WhiteAccuracy", "BlackAccuracy");
    }

    @Test
    void theUsersNotesStayAndComeFirst() throws InterruptedException {
        GameRecord own = Records.read(
                "{Lesson 1} 1. e4 {[%eval 9.99]} e5 2. Bc4 Nc6 3. Qh5 Nf6!? {Why?} {[%clk 0:01:00]} (3... a6 {no}) 4. Qxf7# 1-0");

        GameRecord record = annotate(own);

        Ply before = own.plies().get(5);
        Ply after = record.plies().get(5);
        assertThat(record.comments()).containsExactly("Lesson 1");
        assertThat(record.plies().get(0).comments()).hasSize(2).startsWith("[%eval 9.99]");
        assertThat(after.glyphs()).containsExactly(5);
        assertThat(after.clock()).isEqualTo(Duration.ofMinutes(1));
        assertThat(after.comments()).hasSize(2).startsWith("Why?");
        assertThat(after.variations()).hasSize(2).startsWith(before.variations().get(0));
    }

    @Test
    void aSecondReviewTakesBackItsVerdictButNotWhatWasWrittenAfterIt() throws InterruptedException {
        GameRecord record =
                annotate(Records.read("[WhiteAccuracy \"1\"] 1. e4 {[%eval -9.00] Blunder. a3 was best. Is it?} *"));

        assertThat(record.plies().get(0).comments()).hasSize(2).startsWith("Is it?");
    }

    @ParameterizedTest
    @EnumSource(GameFormat.class)
    void aSecondReviewOfTheWrittenFileAddsNothing(GameFormat format) throws InterruptedException {
        String once = format.write(annotate(Records.read("1. e4 {[%eval 9.99]} e5 2. Bc4 Nc6 3. Qh5 Nf6 {Why?} *")));

        assertThat(format.write(annotate(Records.read(once)))).isEqualTo(once);
    }

    private static GameRecord annotate(GameRecord record) throws InterruptedException {
        return ReviewNotes.annotate(Records.study(record).review());
    }
}
