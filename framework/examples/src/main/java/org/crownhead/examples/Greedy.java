package org.crownhead.examples;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.crownhead.game.Game;
import org.crownhead.game.Move;
import org.crownhead.game.Variant;
import org.crownhead.player.Choice;
import org.crownhead.player.Limits;
import org.crownhead.player.Monitor;
import org.crownhead.player.Player;
import org.crownhead.player.PlayerProvider;
import org.crownhead.player.Settings;

/**
 * The player {@code greedy}, for any variant: it wins at once if it can, and otherwise takes as many pieces as it can.
 * With {@code greedy:slips=20} it plays 20 moves in a hundred at random.
 */
public final class Greedy implements PlayerProvider {
    private static final int HUNDRED = 100;

    @Override
    public String kind() {
        return "greedy";
    }

    @Override
    public Player create(Variant<?> variant, Settings settings) {
        return new Grabber(settings.number("slips", 0, HUNDRED).orElse(0));
    }

    private static final class Grabber implements Player {
        /** More than any number of pieces. */
        private static final int GAME = 1_000_000;

        private final long slips;
        private SplittableRandom random = new SplittableRandom();

        Grabber(long slips) {
            this.slips = slips;
        }

        @Override
        public void newGame(long seed) {
            random = new SplittableRandom(seed);
        }

        /** One ply is too short to need the limits or the monitor. */
        @Override
        public Choice choose(Game game, Limits limits, Monitor monitor) {
            List<Move> candidates = random.nextInt(HUNDRED) < slips ? game.legalMoves() : best(game);
            return Choice.of(candidates.get(random.nextInt(candidates.size())));
        }

        private static List<Move> best(Game game) {
            List<Move> best = new ArrayList<>();
            double most = Double.NEGATIVE_INFINITY;
            for (Move move : game.legalMoves()) {
                double points = game.play(move)
                        .outcome()
                        .map(end -> end.points(move.side()))
                        .orElse(0.5);
                double worth = GAME * points + move.victims().size();
                if (worth > most) {
                    most = worth;
                    best.clear();
                }
                if (worth == most) {
                    best.add(move);
                }
            }
            return best;
        }
    }
}
