package org.crownhead.chess.description;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.crownhead.chess.rules.PieceType;
import org.crownhead.game.Illustration;
import org.crownhead.game.Variant;
import org.crownhead.spi.Board;
import org.crownhead.spi.Layout;
import org.crownhead.spi.Side;

/**
 * The few pieces and the clicks of an illustration, by file and rank. It adds what else the variant needs for a legal
 * position. A sketch that names a piece or a square which the game lacks gives no illustration.
 */
final class ChessSketch {
    private final Variant<?> variant;
    private final Layout layout;
    private final String caption;
    private final Map<Integer, Integer> pieces = new HashMap<>();
    private final List<Integer> clicked = new ArrayList<>();
    private List<Integer> marked = List.of();
    private String hand = "";
    private String fields = "w - -";
    private boolean isAllowed = true;
    private boolean fits = true;

    ChessSketch(Variant<?> variant, String caption) {
        this.variant = variant;
        this.layout = variant.layout();
        this.caption = caption;
    }

    ChessSketch put(Side side, String name, int file, int rank) {
        pieces.put(square(file, rank), piece(side, name));
        return this;
    }

    /** Keeps a square free of the pieces that are added. */
    ChessSketch keepFree(int file, int rank) {
        pieces.putIfAbsent(square(file, rank), Board.EMPTY);
        return this;
    }

    /** Puts a piece on the board, and begins the clicks with it. */
    ChessSketch select(Side side, String name, int file, int rank) {
        return put(side, name, file, rank).click(file, rank);
    }

    /** Puts a piece in White's hand, and begins the clicks with it. */
    ChessSketch selectInHand(String name) {
        int piece = piece(Side.WHITE, name);
        fits &= layout.handPieces().contains(piece);
        if (fits) {
            hand = "[" + letter(piece) + "]";
            clicked.add(layout.handSquare(piece));
        }
        return this;
    }

    ChessSketch click(int file, int rank) {
        clicked.add(square(file, rank));
        return keepFree(file, rank);
    }

    ChessSketch mark(BiPredicate<Integer, Integer> fileAndRank) {
        marked = squares(square -> fileAndRank.test(layout.file(square), layout.rank(square)));
        return this;
    }

    /** Sets the FEN's side to move, castling rights and square for en passant. */
    ChessSketch fields(String fields) {
        this.fields = fields;
        return this;
    }

    ChessSketch forbidden() {
        isAllowed = false;
        return this;
    }

    /** Returns the illustration with as few other pieces as make it hold, if any do. */
    Optional<Illustration> draw() {
        if (!fits) {
            return Optional.empty();
        }
        Board start = variant.newBoard();
        Map<Integer, Integer> all = new HashMap<>();
        Map<Integer, Integer> kings = new HashMap<>();
        Map<Integer, Integer> kingsInCorners = new HashMap<>();
        for (int square : squares(it -> start.pieceAt(it) != Board.EMPTY)) {
            int piece = start.pieceAt(square);
            all.put(square, piece);
            if (layout.pieces().get(piece).name().equals(PieceType.KING)) {
                boolean isWhite = layout.pieces().get(piece).side() == Side.WHITE;
                kings.put(square, piece);
                kingsInCorners.put(isWhite ? layout.width() - 1 : layout.square(0, layout.height() - 2), piece);
            }
        }
        // A marked rank needs no more of its length shown than the move does.
        List<Integer> focus = squares(
                square -> pieces.containsKey(square) || (marked.size() < layout.width() && marked.contains(square)));
        return Stream.of(Map.<Integer, Integer>of(), kings, kingsInCorners, all)
                .map(others -> new Illustration(caption, fen(others), clicked, isAllowed, marked, focus))
                .filter(illustration -> illustration.holdsIn(variant))
                .findFirst();
    }

    /** Adds only kinds that the sketch lacks, so that its king is the only one and its queen the last. */
    private String fen(Map<Integer, Integer> others) {
        List<String> ranks = new ArrayList<>();
        for (int rank = layout.height() - 1; rank >= 0; rank--) {
            StringBuilder text = new StringBuilder();
            int empty = 0;
            for (int file = 0; file < layout.width(); file++) {
                int other = others.getOrDefault(layout.square(file, rank), Board.EMPTY);
                int piece = pieces.getOrDefault(
                        layout.square(file, rank), pieces.containsValue(other) ? Board.EMPTY : other);
                if (piece == Board.EMPTY) {
                    empty++;
                } else {
                    text.append(empty == 0 ? "" : empty).append(letter(piece));
                    empty = 0;
                }
            }
            ranks.add(text.append(empty == 0 ? "" : empty).toString());
        }
        return String.join("/", ranks) + hand + " " + fields + " 0 1";
    }

    private int square(int file, int rank) {
        int square = layout.square(file, rank);
        fits &= square != Layout.NO_SQUARE;
        return square;
    }

    private int piece(Side side, String name) {
        int piece = IntStream.range(0, layout.pieces().size())
                .filter(index -> layout.pieces().get(index).side() == side
                        && layout.pieces().get(index).name().equals(name))
                .findFirst()
                .orElse(Board.EMPTY);
        fits &= piece != Board.EMPTY;
        return piece;
    }

    private char letter(int piece) {
        return layout.pieces().get(piece).letter();
    }

    private List<Integer> squares(IntPredicate test) {
        return IntStream.range(0, layout.squares()).filter(test).boxed().toList();
    }
}
