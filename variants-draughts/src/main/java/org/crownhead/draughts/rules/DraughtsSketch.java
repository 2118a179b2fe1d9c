package org.crownhead.draughts.rules;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.crownhead.draughts.rules.DraughtsRuleSet.PlayingSquares;
import org.crownhead.game.Illustration;
import org.crownhead.game.Variant;
import org.crownhead.spi.Layout;
import org.crownhead.spi.Side;

/**
 * The few pieces and the clicks of an illustration, with White to move. Each place is a series of steps from the piece
 * that moves, and the whole is put as near to the middle of the board as it fits.
 */
final class DraughtsSketch {
    private record Offset(int files, int ranks) {}

    private record Placed(Side side, boolean isKing, Offset at) {}

    private final Variant<?> variant;
    private final Layout layout;
    private final boolean skipsLightSquares;
    private final String caption;
    private final List<Placed> pieces = new ArrayList<>();
    private final List<Offset> clicked = new ArrayList<>();
    private Optional<Offset> lastRow = Optional.empty();
    private boolean isAllowed = true;
    private boolean showsWholeBoard;

    /** Begins with a click on White's man or king. */
    DraughtsSketch(Variant<?> variant, DraughtsRuleSet rules, String caption, boolean isKing) {
        this.variant = variant;
        this.layout = variant.layout();
        this.skipsLightSquares = rules.board().squares() != PlayingSquares.ALL;
        this.caption = caption;
        pieces.add(new Placed(Side.WHITE, isKing, offset()));
        click();
    }

    DraughtsSketch man(Side side, Direction... steps) {
        pieces.add(new Placed(side, false, offset(steps)));
        return this;
    }

    DraughtsSketch king(Side side, Direction... steps) {
        pieces.add(new Placed(side, true, offset(steps)));
        return this;
    }

    DraughtsSketch click(Direction... steps) {
        clicked.add(offset(steps));
        return this;
    }

    /** Fixes where the last row lies, and marks it. */
    DraughtsSketch lastRow(Direction... steps) {
        lastRow = Optional.of(offset(steps));
        return this;
    }

    /** Shows that there are no other pieces. */
    DraughtsSketch wholeBoard() {
        showsWholeBoard = true;
        return this;
    }

    DraughtsSketch allowedIf(boolean isAllowed) {
        this.isAllowed = isAllowed;
        return this;
    }

    Optional<Illustration> draw() {
        return playingSquares()
                .filter(this::fits)
                .min(Comparator.comparingDouble(this::distanceFromMiddle))
                .map(this::drawAt)
                .filter(illustration -> illustration.holdsIn(variant));
    }

    private Illustration drawAt(int origin) {
        return new Illustration(
                caption,
                "W:W" + list(Side.WHITE, origin) + ":B" + list(Side.BLACK, origin),
                clicked.stream().map(at -> square(origin, at)).toList(),
                isAllowed,
                playingSquares()
                        .filter(square -> lastRow.isPresent() && layout.rank(square) == layout.height() - 1)
                        .toList(),
                showsWholeBoard
                        ? List.of()
                        : places().map(at -> square(origin, at)).distinct().toList());
    }

    private String list(Side side, int origin) {
        return pieces.stream()
                .filter(piece -> piece.side == side)
                .map(piece -> (piece.isKing ? "K" : "") + layout.label(square(origin, piece.at)))
                .collect(Collectors.joining(","));
    }

    /** A man does not stand on its last row, nor step there unless that is what is shown. */
    private boolean fits(int origin) {
        int last = layout.height() - 1;
        int rank = layout.rank(origin);
        return places().allMatch(at -> square(origin, at) != Layout.NO_SQUARE)
                && pieces.stream()
                        .allMatch(
                                piece -> piece.isKing || rank + piece.at.ranks != (piece.side == Side.WHITE ? last : 0))
                && lastRow.map(at -> rank + at.ranks == last)
                        .orElseGet(() -> clicked.stream().allMatch(at -> rank + at.ranks < last));
    }

    private double distanceFromMiddle(int origin) {
        return places().map(at -> square(origin, at))
                .mapToDouble(square -> Math.pow(layout.file(square) - (layout.width() - 1) / 2.0, 2)
                        + Math.pow(layout.rank(square) - (layout.height() - 1) / 2.0, 2))
                .sum();
    }

    private Stream<Offset> places() {
        return Stream.concat(pieces.stream().map(Placed::at), clicked.stream());
    }

    private Stream<Integer> playingSquares() {
        return IntStream.range(0, layout.squares()).filter(layout::isPlayable).boxed();
    }

    private int square(int origin, Offset at) {
        return layout.step(origin, at.files, at.ranks);
    }

    private Offset offset(Direction... steps) {
        int files = 0;
        int ranks = 0;
        for (Direction step : steps) {
            int length = skipsLightSquares && !step.isDiagonal() ? 2 : 1;
            files += length * step.files;
            ranks += length * step.ranks;
        }
        return new Offset(files, ranks);
    }
}
