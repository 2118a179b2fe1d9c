package org.crownhead.web.board;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.crownhead.game.Game;
import org.crownhead.game.Variant;
import org.crownhead.spi.Board;
import org.crownhead.spi.Layout;
import org.crownhead.spi.Piece;
import org.crownhead.spi.Setup;
import org.crownhead.spi.Side;
import org.crownhead.study.editor.EditedPosition;
import org.crownhead.text.BadInputException;
import org.crownhead.text.Printable;
import org.crownhead.web.http.Bodies;
import org.jspecify.annotations.Nullable;

/**
 * What a position editor holds: a typed position, or else pieces as a {@link FrameJson} has them.
 *
 * @param hands each side's pieces in hand, by letter
 * @param basis the position whose other fields the pieces keep; by default the start
 */
public record SetupJson(
        @Nullable String position,
        @Nullable String pieces,
        @Nullable Map<String, Map<String, Integer>> hands,
        @Nullable String turn,
        @Nullable String basis) {

    /**
     * What the rules make of a setup.
     *
     * @param position as text, even if it is not legal
     * @param frame null if it is not
     * @param problem then, why not
     * @param notes what was repaired, and whether the game is over
     */
    public record VerdictJson(
            String position,
            @Nullable FrameJson frame,
            @Nullable String problem,
            List<String> notes,
            boolean over) {}

    public static SetupJson required(@Nullable SetupJson setup) {
        return Bodies.required(setup, "a \"setup\"");
    }

    public VerdictJson judge(Variant<?> variant) {
        EditedPosition edited = position == null
                ? EditedPosition.of(
                        (basis == null ? variant.newGame() : variant.newGame(basis)).toPosition(),
                        toSetup(variant.layout()))
                : EditedPosition.of(variant, position);
        if (edited.problem() != null) {
            return new VerdictJson(edited.text(), null, edited.problem(), List.of(), false);
        }
        Game game = variant.newGame(edited.text());
        List<String> notes = new ArrayList<>(edited.repairs());
        game.outcome().ifPresent(outcome -> notes.add("the game is over: " + outcome));
        return new VerdictJson(edited.text(), FrameJson.of(game), null, notes, game.isOver());
    }

    private Setup toSetup(Layout layout) {
        String letters = Bodies.required(pieces, "\"pieces\" or a \"position\"");
        if (letters.length() != layout.squares()) {
            throw new BadInputException(
                    "\"pieces\" must have a letter or a dot for each of " + layout.squares() + " squares");
        }
        return new Setup(
                IntStream.range(0, letters.length())
                        .mapToObj(square -> pieceOn(layout, square, letters.charAt(square)))
                        .toList(),
                IntStream.range(0, layout.pieces().size())
                        .mapToObj(piece -> held(layout, piece))
                        .toList(),
                Side.fromId(Bodies.required(turn, "a \"turn\""))
                        .orElseThrow(() -> new BadInputException("\"turn\" must be white or black")));
    }

    private static int pieceOn(Layout layout, int square, char letter) {
        if (letter == '.') {
            return Board.EMPTY;
        }
        return IntStream.range(0, layout.pieces().size())
                .filter(piece -> layout.pieces().get(piece).letter() == letter && layout.isPlayable(square))
                .findFirst()
                .orElseThrow(() -> new BadInputException("no piece '" + Printable.line(String.valueOf(letter))
                        + "' can stand on " + layout.name(square)));
    }

    private int held(Layout layout, int index) {
        Piece piece = layout.pieces().get(index);
        Side side = piece.side();
        if (hands == null || side == null || !layout.handPieces().contains(index)) {
            return 0;
        }
        int count = hands.getOrDefault(side.id(), Map.of()).getOrDefault(String.valueOf(piece.letter()), 0);
        if (count < 0 || count > layout.squares()) {
            throw new BadInputException("a hand holds 0 to " + layout.squares() + " of a piece");
        }
        return count;
    }
}
