package org.crownhead.study.review;

import java.util.List;
import java.util.Optional;
import org.crownhead.game.Game;
import org.crownhead.game.Move;
import org.crownhead.player.Analysis;
import org.crownhead.player.Score;

/**
 * The verdict on one move. Scores are the mover's.
 *
 * @param index its place in the record's main line, from 0
 * @param before the game in which it was played
 * @param score what it leads to, with best play
 * @param best the best line, which may begin with this move
 */
public record MoveReview(int index, Game before, Move move, Score score, Analysis.Line best) {
    /** So much of a line is shown: the far end of a short search is not to be trusted. */
    private static final int MAX_LINE_PLIES = 8;

    /** Returns whether the mover had any other move. */
    public boolean hadChoice() {
        return before.legalMoves().size() > 1;
    }

    public Move bestMove() {
        return best.moves().get(0);
    }

    public List<String> bestLine() {
        return best.moves().stream().limit(MAX_LINE_PLIES).map(Move::text).toList();
    }

    /** Returns the expected points that it gives away. */
    public double loss() {
        return move.equals(bestMove()) ? 0 : Math.max(0, fall());
    }

    public Optional<Judgement> judgement() {
        return Judgement.of(loss());
    }

    /** Returns by how much the two searches differ, even if the first chose this move. */
    double fall() {
        return best.score().expectedPoints() - score.expectedPoints();
    }
}
