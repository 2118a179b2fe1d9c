package org.crownhead.arena.runner;

import java.io.Serializable;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.crownhead.game.Game;
import org.crownhead.player.Score;
import org.crownhead.spi.Outcome;
import org.crownhead.text.BadInputException;
import org.jspecify.annotations.Nullable;

/**
 * When a game is ended early, by its players' own scores or by its length. Moves are counted for each side, from the
 * end of the opening, and scores in hundredths of the least piece.
 *
 * @param resign when a side is taken to have lost, or null
 * @param draw when a level game is drawn, or null
 * @param mostMoves the length at which any game is drawn, or 0 for none
 */
public record Adjudication(
        @Nullable Resign resign, @Nullable Draw draw, int mostMoves) implements Serializable {
    /** Leaves every game to its rules. */
    public static final Adjudication NONE = new Adjudication(null, null, 0);

    /** The beginning of the reason of every outcome that adjudication gives. */
    public static final String REASON_PREFIX = "adjudicated-";

    /**
     * A side loses once it has thought itself lost for some moves in a row.
     *
     * @param moves for how many
     * @param score by how much at least
     * @param twoSided whether its opponent must agree
     */
    public record Resign(int moves, int score, boolean twoSided) implements Serializable {
        public Resign {
            if (moves < 1 || score < 1) {
                throw new BadInputException("the number of moves and the score must be at least 1");
            }
        }
    }

    /**
     * A game is drawn once both sides have thought it level for some moves in a row.
     *
     * @param after how many moves must have been played
     * @param moves for how many
     * @param score within how much of zero
     */
    public record Draw(int after, int moves, int score) implements Serializable {
        public Draw {
            if (after < 0 || moves < 1 || score < 0) {
                throw new BadInputException("the number of moves must be at least 1, and nothing negative");
            }
        }
    }

    /** Judges a game after a move, given each player's score of each of its moves since the opening. */
    Optional<Outcome> judge(Game game, List<Optional<Score>> scores) {
        if (resign != null && isLost(resign, scores)) {
            return Optional.of(Outcome.win(game.turn(), REASON_PREFIX + "loss"));
        }
        if (draw != null && isLevel(draw, scores)) {
            return Optional.of(Outcome.draw(REASON_PREFIX + "draw"));
        }
        return mostMoves > 0 && scores.size() >= 2L * mostMoves
                ? Optional.of(Outcome.draw(REASON_PREFIX + "length"))
                : Optional.empty();
    }

    private static boolean isLost(Resign rule, List<Optional<Score>> scores) {
        Predicate<Score> winning = score -> score.value() >= (score.isForced() ? 1 : rule.score());
        return holds(scores, 0, rule.moves(), score -> winning.test(score.negate()))
                && (!rule.twoSided() || holds(scores, 1, rule.moves(), winning));
    }

    private static boolean isLevel(Draw rule, List<Optional<Score>> scores) {
        Predicate<Score> level = score -> !score.isForced() && Math.abs(score.value()) <= rule.score();
        return scores.size() / 2 >= rule.after()
                && holds(scores, 0, rule.moves(), level)
                && holds(scores, 1, rule.moves(), level);
    }

    /** Tests the latest scores of the side that moved so many plies before the last. */
    private static boolean holds(List<Optional<Score>> scores, int pliesBack, int moves, Predicate<Score> test) {
        for (int move = 0; move < moves; move++) {
            int ply = scores.size() - 1 - pliesBack - 2 * move;
            if (ply < 0 || scores.get(ply).filter(test).isEmpty()) {
                return false;
            }
        }
        return true;
    }
}
