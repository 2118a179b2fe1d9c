package org.crownhead.game;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.random.RandomGenerator;
import org.crownhead.spi.BadPositionException;
import org.crownhead.spi.Board;
import org.crownhead.spi.Filing;
import org.crownhead.spi.Heuristics;
import org.crownhead.spi.Layout;
import org.crownhead.spi.Listing;
import org.crownhead.spi.MoveGenerator;
import org.crownhead.spi.Notation;
import org.crownhead.spi.PieceDiagram;
import org.crownhead.spi.Rules;
import org.crownhead.spi.TableSupport;
import org.crownhead.spi.VariantInfo;

/**
 * A playable game: a set of SPI implementations. It is stateless, deterministic and shared by threads. Its constructor
 * and {@link #info} run at every start-up, so build large tables with the first board.
 *
 * @param <B> its board
 */
public interface Variant<B extends Board> {
    VariantInfo info();

    Layout layout();

    /** Returns a new board in the starting position. */
    B newBoard();

    /** Returns a new board in a random starting position, for a game that has several, such as Chess960. */
    default B newBoard(RandomGenerator random) {
        return newBoard();
    }

    MoveGenerator<B> moveGenerator();

    Rules<B> rules();

    Notation<B> notation();

    default Heuristics<B> heuristics() {
        return new Heuristics<>() {};
    }

    /**
     * Returns the game that this one is derived from, if what is good there is mostly good here. A variant without
     * weights of its own plays with those of its nearest such ancestor that has the same squares, or like it uses
     * every square of a grid, and has the same aim by the sign of its piece values.
     */
    default Optional<Variant<?>> parent() {
        return Optional.empty();
    }

    default Filing filing() {
        return Filing.of(info().id());
    }

    /** Returns its place in the menu and the gallery: by default under its family, and not featured. */
    default Listing listing() {
        return new Listing(info().family(), false);
    }

    /**
     * Returns other programs' values of the {@code Variant} or {@code GameType} tag for this variant. They are read, and
     * yield to any variant whose own name or number they are.
     */
    default List<String> tagAliases() {
        return List.of();
    }

    /** Returns a square SVG document that draws a piece without fonts. A piece that has none is drawn as a disc. */
    default Optional<String> pieceArt(int piece) {
        return Optional.empty();
    }

    /** Returns diagrams of the moves that a player may not know. They are shown after the rules. */
    default List<PieceDiagram> pieceDiagrams() {
        return List.of();
    }

    /** Returns a small picture of each rule that a beginner would not guess. Each must hold in this variant. */
    default List<Illustration> illustrations() {
        return List.of();
    }

    /** Returns what endgame tables need, in a game whose pieces only leave the board or promote. */
    default Optional<TableSupport<B>> tableSupport() {
        return Optional.empty();
    }

    /** Returns the variant's endgame exercises. */
    default List<Drill> drills() {
        return List.of();
    }

    /** Returns the exercises that come from endgame tables. One of {@link #drills} with its id is used if that fails. */
    default List<EndgameDrill> endgameDrills() {
        return List.of();
    }

    /**
     * Returns rules as named values, such as {@code moveLimit} and {@code 50}. Matches, checkpoints and weights are
     * refused once the rules that they were made under have changed. A fixed series of games shows most changes; state
     * here the rules that games seldom reach. Any change in the map counts as a change of rules, so leave out names and
     * descriptions, and a rule that is added later while it has the value that the game always had.
     */
    default Map<String, String> canonicalRules() {
        return Map.of();
    }

    /**
     * Returns this game with the castling of Chess960, as {@code UCI_Chess960} asks: king and rook may stand on any
     * file, and engines write the king taking its rook. It is this variant if it castles so already, and empty if it
     * has no castling. Every call returns an equal variant.
     */
    default Optional<Variant<B>> withChess960Castling() {
        return Optional.empty();
    }

    /** Starts a game from the starting position. */
    default Game newGame() {
        return Game.from(Position.start(this));
    }

    /**
     * Starts a game from a position, ignoring the notation's warnings.
     *
     * @throws BadPositionException if the text is not a position of this variant
     */
    default Game newGame(String position) {
        return Game.from(Position.read(this, position, warning -> {}));
    }
}
