package org.crownhead.arbiter;

import java.util.Optional;
import org.crownhead.game.Game;
import org.crownhead.game.Move;
import org.crownhead.player.Analysis;
import org.crownhead.player.Choice;
import org.crownhead.player.Score;

/** How a program treats draws: it takes one that is due or offered, unless its own score says that it stands better. */
public final class DrawPolicy {
    /** A quarter of the least piece: a smaller lead is the noise of an evaluation. */
    private static final int CLEAR_LEAD = 25;

    private DrawPolicy() {}

    /** Returns whether a program that made this choice would take a draw. One that gives no score would. */
    private static boolean wantsDraw(Choice choice) {
        return choice.analysis()
                .map(Analysis::score)
                .filter(DrawPolicy::isBetter)
                .isEmpty();
    }

    /** Returns whether a program that is not to move would take a draw, given what it chooses for its opponent. */
    public static boolean wantsDrawWhileWaiting(Choice forOpponent) {
        return forOpponent
                .analysis()
                .filter(it -> isBetter(it.score().negate()))
                .isEmpty();
    }

    /**
     * Acts on a program's choice. If it wants a draw it claims one, with its move announced where that is needed, or
     * accepts one on offer. Otherwise it moves, as it always does when the move ends the game.
     */
    public static void act(Arbiter arbiter, Choice choice) {
        Game game = arbiter.game();
        Move move = choice.move();
        if (!wantsDraw(choice) || game.isOver()) {
            arbiter.play(move);
            return;
        }
        Game after = game.play(move);
        boolean isDue = !game.claims().isEmpty() || !after.claims().isEmpty();
        boolean isOffered = arbiter.offer().equals(Optional.of(game.turn().opponent()));
        if (!(isDue || isOffered) || after.isOver()) {
            arbiter.play(move);
        } else if (isDue) {
            arbiter.claim(move);
        } else {
            arbiter.offerDraw(game.turn());
        }
    }

    private static boolean isBetter(Score score) {
        return score.value() >= (score.isForced() ? 1 : CLEAR_LEAD);
    }
}
