package org.crownhead.web.gallery;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.crownhead.drawing.BoardDrawing;
import org.crownhead.game.Game;
import org.crownhead.game.Position;
import org.crownhead.game.Variant;
import org.crownhead.play.drill.Drills;
import org.crownhead.spi.Layout;
import org.crownhead.spi.Piece;
import org.crownhead.spi.PieceDiagram;
import org.crownhead.spi.Side;
import org.crownhead.spi.VariantInfo;
import org.crownhead.web.board.FrameJson;
import org.jspecify.annotations.Nullable;

/**
 * A variant's description, board layout and start position.
 *
 * @param drawings the empty board with each side at the bottom
 * @param picture the start that the gallery shows: one of the random ones, for a game that has them
 * @param cover the index of the illustration that the gallery shows instead
 */
public record VariantJson(
        String id,
        String name,
        String family,
        String group,
        boolean featured,
        String summary,
        List<String> rules,
        List<PieceDiagram> diagrams,
        int width,
        int height,
        List<SquareJson> squares,
        List<PieceJson> pieces,
        List<DrillJson> drills,
        Map<String, BoardDrawing> drawings,
        FrameJson start,
        FrameJson picture,
        boolean allowsDraws,
        List<IllustrationJson> illustrations,
        @Nullable Integer cover) {

    /** A square, whose number is 0 unless players call it by one. */
    record SquareJson(String name, int number, boolean dark, boolean playable) {}

    /** A kind of piece, with the address of its picture. */
    record PieceJson(String letter, @Nullable String side, String name, String art) {}

    /** A drill, with the letters of its pieces. */
    record DrillJson(String id, String task, String pieces) {}

    /** Describes an installed variant, whose pieces' pictures have routes. */
    static VariantJson of(Variant<?> variant) {
        return of(variant, piece -> "/api/variants/" + variant.info().id() + "/pieces/" + piece);
    }

    /** Describes a variant, with the address of each piece's picture. */
    public static VariantJson of(Variant<?> variant, IntFunction<String> art) {
        VariantInfo info = variant.info();
        Layout layout = variant.layout();
        return new VariantJson(
                info.id(),
                info.name(),
                info.family(),
                variant.listing().group(),
                variant.listing().featured(),
                info.summary(),
                info.rules(),
                variant.pieceDiagrams(),
                layout.width(),
                layout.height(),
                IntStream.range(0, layout.squares())
                        .mapToObj(at -> new SquareJson(
                                layout.name(at), layout.number(at).orElse(0), layout.isDark(at), layout.isPlayable(at)))
                        .toList(),
                IntStream.range(0, layout.pieces().size())
                        .mapToObj(index -> piece(layout.pieces().get(index), art.apply(index)))
                        .toList(),
                Drills.tasks(variant).entrySet().stream()
                        .map(drill -> new DrillJson(
                                drill.getKey(), drill.getValue(), Drills.letters(variant, drill.getKey())))
                        .toList(),
                Arrays.stream(Side.values()).collect(Collectors.toMap(Side::id, side -> BoardDrawing.of(layout, side))),
                FrameJson.of(variant.newGame()),
                FrameJson.of(Game.from(Position.start(variant, new SplittableRandom(1)))),
                variant.rules().allowsDraws(),
                variant.illustrations().stream()
                        .map(illustration -> IllustrationJson.of(variant, illustration))
                        .toList(),
                null);
    }

    VariantJson withCover(int index) {
        return new VariantJson(
                id,
                name,
                family,
                group,
                featured,
                summary,
                rules,
                diagrams,
                width,
                height,
                squares,
                pieces,
                drills,
                drawings,
                start,
                picture,
                allowsDraws,
                illustrations,
                index);
    }

    private static PieceJson piece(Piece piece, String art) {
        return new PieceJson(
                String.valueOf(piece.letter()),
                Optional.ofNullable(piece.side()).map(Side::id).orElse(null),
                piece.name(),
                art);
    }
}
