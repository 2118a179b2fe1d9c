package org.crownhead.cli.bench;

import java.time.Duration;
import org.crownhead.conformance.Speed;
import org.crownhead.game.Game;
import org.crownhead.game.Position;
import org.crownhead.game.Variant;
import org.crownhead.perft.Perft;
import org.crownhead.player.Analysis;
import org.crownhead.player.Choice;
import org.crownhead.player.Limits;
import org.crownhead.player.Monitor;
import org.crownhead.player.Player;
import org.crownhead.player.PlayerSpec;
import org.crownhead.player.Players;
import org.crownhead.text.BadInputException;

/**
 * One variant's speed at each kind of work, on one thread.
 *
 * @param perft the leaves of a count from the start
 * @param randomGames whole games of random moves
 * @param search the nodes of {@code alphabeta}
 */
record Survey(String variant, Measured perft, Measured randomGames, Measured search) {
    /** The search plays this many plies of a game against itself, since the first position alone is not typical. */
    private static final int PLIES = 10;

    /** Spends about the given time on each kind of work. */
    static Survey of(Variant<?> variant, Players players, Duration time) throws InterruptedException {
        String id = variant.info().id();
        Speed random = Speed.of(variant, time)
                .orElseThrow(() -> new BadInputException(id + " fails in random games; run: crownhead check " + id));
        try (Player player = players.create(PlayerSpec.parse("alphabeta"), variant)) {
            Measured games = new Measured(
                    random.movesPerSecond() / random.movesPerGame(), random.bytesPerMove() * random.movesPerGame());
            return new Survey(id, perft(variant, time), games, search(variant, player, time));
        }
    }

    static Measured search(Variant<?> variant, Player player, Duration time) throws InterruptedException {
        Limits limits = Limits.NONE.withMoveTime(time.dividedBy(PLIES));
        player.newGame(1);
        return Measured.of(() -> {
            long nodes = 0;
            for (Game game = variant.newGame(); game.plies() < PLIES && !game.isOver(); ) {
                Choice choice = player.choose(game, limits, Monitor.NONE);
                nodes += choice.analysis().map(Analysis::nodes).orElse(0L);
                game = game.play(choice.move());
            }
            return nodes;
        });
    }

    /** Finds a depth that takes a small part of the time, and counts to it again and again. */
    private static Measured perft(Variant<?> variant, Duration time) throws InterruptedException {
        Position<?> start = Position.start(variant);
        int depth = depthTaking(start, time.dividedBy(50));
        return Measured.of(() -> {
            long began = System.nanoTime();
            long leaves = 0;
            do {
                leaves += Perft.count(start, depth);
            } while (System.nanoTime() - began < time.toNanos());
            return leaves;
        });
    }

    private static int depthTaking(Position<?> start, Duration time) {
        for (int depth = 1; depth < Perft.DEEPEST; depth++) {
            long began = System.nanoTime();
            if (Perft.count(start, depth) == 0) {
                return depth - 1;
            }
            if (System.nanoTime() - began >= time.toNanos()) {
                return depth;
            }
        }
        return Perft.DEEPEST;
    }
}
