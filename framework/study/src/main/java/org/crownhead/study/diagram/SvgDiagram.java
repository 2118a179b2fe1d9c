package org.crownhead.study.diagram;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.crownhead.drawing.BoardDrawing;
import org.crownhead.drawing.DiscSvg;
import org.crownhead.game.Game;
import org.crownhead.game.Move;
import org.crownhead.spi.Board;
import org.crownhead.spi.Layout;
import org.crownhead.spi.Outcome;
import org.crownhead.spi.Side;
import org.crownhead.text.Printable;
import org.jspecify.annotations.Nullable;

/**
 * A position as one SVG document, with the drawing, the pieces and the colours of the web board, and a caption that says
 * whose turn it is. It is styled by attributes, since word processors ignore style sheets.
 */
public final class SvgDiagram {
    private static final int CELL = BoardDrawing.CELL;
    private static final int CAPTION_HEIGHT = 56;
    private static final int CAPTION_SIZE = 30;
    /** The width of an average letter, as a share of the font's size. */
    private static final double LETTER_WIDTH = 0.6;

    private static final int BADGE_OFFSET = 31;
    /** On paper, a cell is a centimetre wide. */
    private static final double UNITS_PER_MILLIMETRE = CELL / 10.0;

    private static final String ROUND = " stroke-linecap='round'";

    /** The attributes for each kind of shape, cell and label of a {@link BoardDrawing}. */
    static final Map<String, String> STYLES = Map.ofEntries(
            Map.entry("frame", "fill='#c9a26e'"),
            Map.entry("tray", "fill='#8f7a62'"),
            Map.entry("slot", "fill='none'"),
            Map.entry("line", "fill='none' stroke='#4a3520' stroke-width='5'" + ROUND),
            Map.entry("point", "fill='#4a3520'"),
            Map.entry("border white", "stroke='#fbfaf7' stroke-width='36'" + ROUND),
            Map.entry("border black", "stroke='#1c1b1e' stroke-width='36'" + ROUND),
            Map.entry("light", "fill='#eeddbd'"),
            Map.entry("dark", "fill='#ad8159'"),
            Map.entry("plain", "fill='#e0bf90' stroke='#a67f50' stroke-width='2'"),
            Map.entry("unused", "fill='#6f5236'"),
            Map.entry("last", "fill='#e3d534' opacity='.45'"),
            Map.entry("on-light", "fill='#80592f' font-size='19'"),
            Map.entry("on-dark", "fill='#fbf0d9' font-size='19'"),
            Map.entry("on-frame", "fill='#4a3520' font-size='28'"));

    private final Game game;
    private final Layout layout;
    private final BoardDrawing drawing;
    private final Board board;
    private final StringBuilder svg = new StringBuilder();

    private SvgDiagram(Game game, Side bottom) {
        this.game = game;
        this.layout = game.variant().layout();
        this.drawing = BoardDrawing.of(layout, bottom);
        this.board = game.toPosition().board();
    }

    /** Draws a game's position, and marks its last move. */
    public static String of(Game game, Side bottom) {
        return new SvgDiagram(game, bottom).draw();
    }

    private String draw() {
        int width = drawing.width();
        int height = drawing.height() + CAPTION_HEIGHT;
        add(
                "<svg xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink' viewBox='0 0 %d %d'"
                        + " width='%.1fmm' height='%.1fmm' font-family='sans-serif' font-weight='bold'>",
                width, height, width / UNITS_PER_MILLIMETRE, height / UNITS_PER_MILLIMETRE);
        add("<title>%s: %s</title>", escape(game.variant().info().name()), escape(game.position()));
        definePieces();
        add("<rect width='%d' height='%d' fill='#ffffff'/>", width, height);
        drawBoard();
        drawing.cells().forEach(this::drawPiece);
        drawCaption();
        add("</svg>");
        return svg.toString();
    }

    /** Each picture is a document of its own, so that its ids and styles meet no other's. */
    private void definePieces() {
        add("<defs>");
        drawing.cells().stream()
                .map(this::pieceOn)
                .filter(piece -> piece != Board.EMPTY)
                .distinct()
                .forEach(piece -> add(
                        "<image id='piece%d' width='%d' height='%d' xlink:href='%s'/>",
                        piece, CELL, CELL, DiscSvg.dataUri(game.variant(), piece)));
        add("</defs>");
    }

    private void drawBoard() {
        drawing.beneath().forEach(shape -> add("<path d='%s' %s/>", shape.path(), STYLES.get(shape.kind())));
        for (BoardDrawing.Cell cell : drawing.cells()) {
            if (cell.kind().equals("point")) {
                add("<circle cx='%d' cy='%d' r='13' %s/>", cell.x(), cell.y(), STYLES.get(cell.kind()));
            } else {
                fill(cell, cell.kind());
            }
        }
        List<Integer> route = game.lastMove().map(Move::route).orElse(List.of());
        drawing.cells().stream()
                .filter(cell -> route.contains(cell.square()) && !isSlot(cell))
                .forEach(cell -> fill(cell, "last"));
        for (BoardDrawing.Label label : drawing.labels()) {
            add(
                    "<text x='%d' y='%d' text-anchor='%s' %s>%s</text>",
                    label.x(), label.y(), label.anchor(), STYLES.get(label.kind()), escape(label.text()));
        }
    }

    private void fill(BoardDrawing.Cell cell, String kind) {
        add("<path d='%s' transform='translate(%d %d)' %s/>", drawing.outline(), cell.x(), cell.y(), STYLES.get(kind));
    }

    /** An empty slot of a hand shows its piece faintly. */
    private void drawPiece(BoardDrawing.Cell cell) {
        int piece = pieceOn(cell);
        if (piece == Board.EMPTY) {
            return;
        }
        int held = isSlot(cell) ? board.inHand(piece) : 0;
        add(
                "<use xlink:href='#piece%d' x='%d' y='%d'%s/>",
                piece, cell.x() - CELL / 2, cell.y() - CELL / 2, isSlot(cell) && held == 0 ? " opacity='.18'" : "");
        if (held > 0) {
            add(
                    "<g transform='translate(%d %d)'><circle r='17' fill='#25705f'/>"
                            + "<text y='8' text-anchor='middle' font-size='23' fill='#ffffff'>%d</text></g>",
                    cell.x() + BADGE_OFFSET, cell.y() + BADGE_OFFSET, held);
        }
    }

    private void drawCaption() {
        String caption = game.outcome().map(Outcome::toString).orElse(game.turn() + " to move");
        add(
                "<text x='%d' y='%d' text-anchor='middle' font-size='%d' font-weight='normal'>%s</text>",
                drawing.width() / 2,
                drawing.height() + (CAPTION_HEIGHT + CAPTION_SIZE) / 2 - 3,
                (int) Math.min(CAPTION_SIZE, drawing.width() / (LETTER_WIDTH * caption.length())),
                escape(caption));
    }

    private int pieceOn(BoardDrawing.Cell cell) {
        return isSlot(cell) ? layout.handPiece(cell.square()) : board.pieceAt(cell.square());
    }

    private boolean isSlot(BoardDrawing.Cell cell) {
        return cell.square() >= layout.squares();
    }

    @SuppressWarnings("AnnotateFormatMethod") // The annotation would be this module's only use of its library.
    private void add(String format, @Nullable Object... values) {
        svg.append(String.format(Locale.ROOT, format, values)).append('\n');
    }

    private static String escape(String text) {
        return Printable.line(text).replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
    }
}
