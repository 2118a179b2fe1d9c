package org.crownhead.game;

import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import org.crownhead.spi.BadPositionException;
import org.crownhead.spi.Board;
import org.crownhead.spi.Filing;
import org.crownhead.spi.Heuristics;
import org.crownhead.spi.Layout;
import org.crownhead.spi.MoveGenerator;
import org.crownhead.spi.Notation;
import org.crownhead.spi.Rules;
import org.crownhead.spi.VariantInfo;

/**
 * A game that Crownhead can play: the parts of the SPI, gathered. A variant keeps no state, is shared by threads, and
 * gives the same answers every time. It should be cheap to create and to ask for its {@link #info}, because every
 * installed variant is at each start; build large tables when the first board is.
 *
 * @param <B> its board
 */
public interface Variant<B extends Board> {
    VariantInfo info();

    Layout layout();

    /** Returns a new board in the starting position. */
    B newBoard();

    /** Returns a new board in a starting position drawn by lot, for a game that has several. */
    default B newBoard(RandomGenerator random) {
        return newBoard();
    }

    MoveGenerator<B> moveGenerator();

    Rules<B> rules();

    Notation<B> notation();

    default Heuristics<B> heuristics() {
        return new Heuristics<>() {};
    }

    default Filing filing() {
        return Filing.of(info().id());
    }

    /** Returns a square SVG document that draws a piece without fonts. A piece that has none is drawn as a disc. */
    default Optional<String> pieceArt(int piece) {
        return Optional.empty();
    }

    /** Returns the exercises that the game offers to learners. */
    default List<Drill> drills() {
        return List.of();
    }

    /** Starts a game from the starting position. */
    default Game newGame() {
        return Game.from(Position.start(this));
    }

    /**
     * Starts a game from a position, silently mending what the notation would only warn of.
     *
     * @throws BadPositionException if the text is no position of this variant
     */
    default Game newGame(String position) {
        return Game.from(Position.read(this, position, warning -> {}));
    }
}
