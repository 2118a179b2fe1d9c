package org.crownhead.study.review;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.crownhead.player.Score;
import org.crownhead.records.GameRecord;
import org.crownhead.records.Ply;
import org.crownhead.records.Variation;
import org.crownhead.spi.Side;

/**
 * Writes a review into its record, after the notes that are there. A later review replaces the comments and tags of an
 * earlier one. Its glyphs and variations stay, since they cannot be told from a person's.
 */
public final class ReviewNotes {
    private static final String ACCURACY_TAG = "Accuracy";

    /** The glyphs from {@code !} to {@code ?!}, of which a move has at most one. */
    private static final int LAST_JUDGING_GLYPH = 6;

    private static final String VERDICT = "(?:Inaccuracy|Mistake|Blunder)\\. \\S+ was best\\.";
    private static final Pattern OWN_WORDS =
            Pattern.compile("^(?:\\[%eval \\S+](?: " + VERDICT + ")?|" + VERDICT + ")");

    private ReviewNotes() {}

    /** Returns the record with each move's score, the verdicts and better lines, and each side's accuracy. */
    public static GameRecord annotate(GameReview review) {
        GameRecord record = review.record();
        boolean wasReviewed = Arrays.stream(Side.values())
                .anyMatch(side -> review.record().tag(side + ACCURACY_TAG).isPresent());
        List<Ply> plies = new ArrayList<>(record.plies());
        for (MoveReview move : review.moves()) {
            Ply ply = plies.get(move.index());
            plies.set(move.index(), annotate(wasReviewed ? withoutOwnComment(ply) : ply, move));
        }
        record = new GameRecord(record.variant(), record.tags(), record.comments(), plies);
        for (Side side : Side.values()) {
            OptionalDouble accuracy = review.accuracy(side);
            record = record.withTag(
                    side + ACCURACY_TAG,
                    accuracy.isPresent() ? String.format(Locale.ROOT, "%.1f", accuracy.getAsDouble()) : "?");
        }
        return record;
    }

    private static Ply annotate(Ply ply, MoveReview move) {
        Optional<Judgement> judgement = move.judgement();
        if (judgement.isEmpty()) {
            return ply.withComment(evalCommand(move));
        }
        String name = judgement.get().name().charAt(0) + judgement.get().id().substring(1);
        Ply marked = ply.withComment(evalCommand(move) + " " + name + ". " + move.bestMove() + " was best.");
        if (ply.glyphs().stream().noneMatch(glyph -> glyph >= 1 && glyph <= LAST_JUDGING_GLYPH)) {
            marked = marked.withGlyph(judgement.get().glyph());
        }
        boolean isShown = ply.variations().stream()
                .anyMatch(other ->
                        other.plies().get(0).move().equals(move.bestMove().text()));
        List<Ply> line = move.bestLine().stream().map(Ply::of).toList();
        return isShown ? marked : marked.withVariation(new Variation(List.of(), line, List.of()));
    }

    /** Writes White's score in the position after a move, as lichess does: none after a move that wins. */
    private static String evalCommand(MoveReview move) {
        Score score = move.score();
        int sign = move.move().side() == Side.WHITE ? 1 : -1;
        if (!score.isForced()) {
            return String.format(Locale.ROOT, "[%%eval %.2f]", sign * score.value() / 100.0);
        }
        int movesLeft = score.value() > 0 ? score.value() - 1 : score.value();
        return movesLeft == 0 ? "" : "[%eval #" + sign * movesLeft + "]";
    }

    /** A review's comment comes after any that the game had, so it is the last that begins so. A person may have added to it. */
    private static Ply withoutOwnComment(Ply ply) {
        List<String> comments = new ArrayList<>(ply.comments());
        IntStream.range(0, comments.size())
                .filter(index -> OWN_WORDS.matcher(comments.get(index)).find())
                .max()
                .ifPresent(index -> comments.set(
                        index, OWN_WORDS.matcher(comments.get(index)).replaceFirst("")));
        return new Ply(ply.move(), ply.glyphs(), comments, ply.clock(), ply.variations());
    }
}
