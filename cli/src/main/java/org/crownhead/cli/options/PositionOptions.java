package org.crownhead.cli.options;

import jakarta.inject.Inject;
import java.util.List;
import org.crownhead.cli.console.Console;
import org.crownhead.game.Game;
import org.crownhead.game.Position;
import org.crownhead.game.Variant;
import org.crownhead.records.Letters;
import org.crownhead.spi.MoveException;
import org.crownhead.text.BadInputException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** A command's starting point: a position and the moves played from it. */
public final class PositionOptions {
    private final Console console;

    @Option(names = "--position", paramLabel = "FEN", description = "This position, in place of the start.")
    private @Nullable String position;

    @Option(names = "--moves", paramLabel = "\"M1 M2 ...\"", description = "The position after these moves.")
    private String moves = "";

    @Inject
    PositionOptions(Console console) {
        this.console = console;
    }

    public boolean isSet() {
        return position != null || !moves.isBlank();
    }

    /** Returns the position as typed, if there is one. */
    public @Nullable String position() {
        return position;
    }

    /** Returns the moves as typed, without their numbers. */
    public List<String> moves() {
        return TypedMoves.in(moves);
    }

    /** Returns the game that the options describe, from the variant's usual start if they name no position. */
    public Game game(Variant<?> variant) {
        return game(variant.newGame());
    }

    /** Returns the game that the options describe, from the given start if they name no position. */
    public Game game(Game start) {
        return game(start, Letters.STANDARD);
    }

    /** Returns that game, reading the moves in a language's piece letters. */
    public Game game(Game start, Letters letters) {
        Game game = position == null ? start : Game.from(Position.read(start.variant(), position, console::warn));
        for (String text : moves()) {
            try {
                game = game.play(letters.standardize(game.toPosition(), text));
            } catch (MoveException e) {
                throw new BadInputException("--moves, move " + (game.plies() + 1) + ": " + e.getMessage(), e);
            }
        }
        return game;
    }
}
