package org.crownhead.cli.play;

import java.time.Duration;
import java.util.EnumMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.crownhead.arbiter.Arbiter;
import org.crownhead.arbiter.DrawPolicy;
import org.crownhead.cli.options.LimitOptions;
import org.crownhead.game.Game;
import org.crownhead.game.Variant;
import org.crownhead.player.Choice;
import org.crownhead.player.Limits;
import org.crownhead.player.Monitor;
import org.crownhead.player.Player;
import org.crownhead.player.PlayerSpec;
import org.crownhead.player.Players;
import org.crownhead.spi.Keys;
import org.crownhead.spi.Side;

/** The programs that take part in a game: those that play a side, and the one that gives hints. */
final class Programs implements AutoCloseable {
    private static final Limits A_GLANCE = Limits.NONE.withMoveTime(Duration.ofMillis(300));

    private final Players catalog;
    private final Variant<?> variant;
    private final Terms terms;
    private final Map<Side, Player> players = new EnumMap<>(Side.class);

    Programs(Players catalog, Variant<?> variant, Terms terms) {
        this.catalog = catalog;
        this.variant = variant;
        this.terms = terms;
    }

    /** Starts each side that no human plays, before any clock runs. */
    void start() throws InterruptedException {
        for (Side side : Side.values()) {
            if (!terms.pairing().isHuman(side)) {
                PlayerSpec spec = terms.pairing().player(side);
                players.put(side, catalog.create(spec, variant));
                player(side).newGame(spec.seed().orElse(Keys.of(terms.seed(), side.ordinal())));
            }
        }
    }

    /** Asks the side to move for its choice, as {@link Arbiter#ask} does. */
    Optional<Choice> ask(Arbiter arbiter, Monitor monitor) throws InterruptedException {
        Side side = arbiter.game().turn();
        Limits usual = terms.regulations().timeControl().isTimed() ? Limits.NONE : LimitOptions.ONE_SECOND;
        return arbiter.ask(player(side), limits(side).orElse(usual), monitor);
    }

    /** Returns whether a side takes a draw that is offered on its opponent's turn. */
    boolean acceptsDraw(Side side, Game game) throws InterruptedException {
        return DrawPolicy.wantsDrawWhileWaiting(
                player(side).choose(game, limits(side).over(A_GLANCE), Monitor.NONE));
    }

    /** Returns the AI's choice at full strength, whoever the opponent is. */
    Choice hint(Game game, Monitor monitor) throws InterruptedException {
        try (Player adviser = catalog.create(Pairing.AI, variant)) {
            adviser.newGame(terms.seed());
            return adviser.choose(game, terms.limits().orElse(LimitOptions.ONE_SECOND), monitor);
        }
    }

    @Override
    public void close() {
        players.values().forEach(Player::close);
    }

    private Limits limits(Side side) {
        return terms.pairing().player(side).limits().over(terms.limits());
    }

    private Player player(Side side) {
        return Objects.requireNonNull(players.get(side));
    }
}
