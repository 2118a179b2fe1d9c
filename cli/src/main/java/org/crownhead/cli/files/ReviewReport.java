package org.crownhead.cli.files;

import java.io.PrintWriter;
import java.util.OptionalDouble;
import org.crownhead.cli.console.TextTable;
import org.crownhead.spi.Side;
import org.crownhead.study.review.GameReview;
import org.crownhead.study.review.Judgement;
import org.crownhead.study.review.MoveReview;

/** Prints a game's review for a person: each side's figures, and then the moves that were marked. */
final class ReviewReport {
    private ReviewReport() {}

    static void print(long number, GameReview review, PrintWriter out) {
        out.println(GameHeading.of(number, review.record().tags()));
        for (Side side : Side.values()) {
            OptionalDouble accuracy = review.accuracy(side);
            out.println(side + ": "
                    + (accuracy.isPresent() ? "accuracy " + Math.round(accuracy.getAsDouble()) + "%, " : "")
                    + GameCounter.count(review.count(side, Judgement.INACCURACY), "inaccuracy", "inaccuracies") + ", "
                    + GameCounter.count(review.count(side, Judgement.MISTAKE), "mistake", "mistakes") + ", "
                    + GameCounter.count(review.count(side, Judgement.BLUNDER), "blunder", "blunders"));
        }
        TextTable table = new TextTable("<<><><");
        for (MoveReview move : review.moves()) {
            move.judgement()
                    .ifPresent(judgement -> table.add(
                            "  " + review.label(move),
                            judgement.id(),
                            move.score(),
                            "instead of",
                            move.best().score(),
                            String.join(" ", move.bestLine())));
        }
        table.print(out);
        out.println();
    }
}
