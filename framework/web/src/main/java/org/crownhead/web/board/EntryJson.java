package org.crownhead.web.board;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import org.crownhead.arbiter.Arbiter;
import org.crownhead.game.Game;
import org.crownhead.game.Move;
import org.crownhead.play.explain.ClickReader;
import org.crownhead.spi.Board;
import org.crownhead.spi.Layout;
import org.crownhead.text.BadInputException;
import org.crownhead.web.http.Bodies;
import org.crownhead.web.http.Quota;
import org.jspecify.annotations.Nullable;

/**
 * The continuations of a partly entered move.
 *
 * @param next the squares that may be clicked next
 * @param moves the moves that are complete
 * @param mustCapture whether every move that is allowed takes something
 * @param bound whether touch-move has ruled out some legal moves
 * @param refusal why the clicks lead to no move; omitted if they lead to one
 */
public record EntryJson(
        List<Integer> next,
        List<CompleteMove> moves,
        boolean mustCapture,
        boolean bound,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable String refusal) {
    public static final EntryJson NONE = new EntryJson(List.of(), List.of(), false, false, null);

    /**
     * A move that needs no further click.
     *
     * @param piece the letter that it leaves on its last square, which tells promotions apart; a dot if there is none
     */
    public record CompleteMove(String text, String piece) {
        static CompleteMove of(Game game, Move move) {
            List<Integer> route = move.route();
            return new CompleteMove(
                    move.text(),
                    route.isEmpty() ? "." : FrameJson.letterAt(game.play(move), route.get(route.size() - 1)));
        }
    }

    /** Returns the squares of a request, having checked that the board or its hands have them. */
    public static List<Integer> squares(Game game, @Nullable List<Integer> clicked) {
        List<Integer> squares = Bodies.required(clicked, "the squares \"clicked\"");
        Quota.CLICKS.check(squares.size());
        Layout layout = game.variant().layout();
        for (int square : squares) {
            if (square < 0 || (square >= layout.squares() && layout.handPiece(square) == Board.EMPTY)) {
                throw new BadInputException("the board has no square " + square);
            }
        }
        return squares;
    }

    public static EntryJson of(Game game, List<Integer> clicked) {
        return of(ClickReader.of(game), clicked);
    }

    /** Matches the clicks against the moves that touch-move allows. */
    public static EntryJson of(Arbiter arbiter, List<Integer> clicked) {
        return of(ClickReader.of(arbiter), clicked);
    }

    private static EntryJson of(ClickReader reader, List<Integer> clicked) {
        ClickReader.Reading reading = reader.read(clicked);
        return new EntryJson(
                reading.entry().next(),
                reading.entry().moves().stream()
                        .map(move -> CompleteMove.of(reader.game(), move))
                        .toList(),
                reader.mustCapture(),
                reader.isBound(),
                reading.refusal());
    }
}
