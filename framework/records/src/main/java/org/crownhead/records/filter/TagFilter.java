package org.crownhead.records.filter;

import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import org.crownhead.records.Result;
import org.crownhead.records.file.ReadGame;
import org.crownhead.spi.Filing;
import org.crownhead.spi.Side;
import org.crownhead.text.BadInputException;
import org.crownhead.text.Printable;

/** Tests of a game's players and result, which need no replay. */
public final class TagFilter {
    private TagFilter() {}

    /** Passes the games in which somebody with all the words of a name has a side. */
    public static Predicate<ReadGame> player(String name, Side side) {
        PlayerName player = new PlayerName(name);
        return game -> player.plays(game, side);
    }

    /** Passes the games in which such a player has either side. */
    public static Predicate<ReadGame> player(String name) {
        return player(name, Side.WHITE).or(player(name, Side.BLACK));
    }

    /**
     * Passes the games with a result: as a file writes it, or {@code white}, {@code black} or {@code draw}, or a player's
     * {@code win} or {@code loss}.
     *
     * @throws BadInputException if it is none of these
     */
    public static Predicate<ReadGame> result(String text, Optional<String> player) {
        String word = text.strip().toLowerCase(Locale.ROOT);
        return switch (word) {
            case "white" -> game -> game.result() == Result.WHITE_WINS;
            case "black" -> game -> game.result() == Result.BLACK_WINS;
            case "draw" -> game -> game.result() == Result.DRAW;
            case "win", "loss" ->
                decisive(
                        new PlayerName(player.orElseThrow(() -> new BadInputException("the result \"" + word
                                + "\" needs a player's name; for a side's win, the result is white or black"))),
                        word.equals("win"));
            default -> written(word);
        };
    }

    private static Predicate<ReadGame> decisive(PlayerName player, boolean isWin) {
        return game -> game.result()
                .winner()
                .filter(winner -> player.plays(game, isWin ? winner : winner.opponent()))
                .isPresent();
    }

    /** Some variants name Black's points first. */
    private static Predicate<ReadGame> written(String text) {
        if (!Result.isResult(text)) {
            throw new BadInputException("\"" + Printable.excerpt(text)
                    + "\" is no result; give 1-0, 0-1, 1/2-1/2, *, white, black, draw, win or loss");
        }
        return game -> game.result()
                == Result.read(
                        text,
                        game.variant()
                                .map(variant -> variant.filing().results())
                                .orElse(Filing.ResultStyle.ONE_POINT));
    }
}
