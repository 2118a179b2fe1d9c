package org.crownhead.cli.view;

import java.util.ArrayList;
import java.util.List;
import org.crownhead.game.Game;
import org.crownhead.spi.Layout;
import org.crownhead.spi.Piece;

/** Draws a board in plain text, with White at the bottom. */
public final class Diagram {
    private Diagram() {}

    public static List<String> of(Game game) {
        Layout layout = game.variant().layout();
        List<String> lines = new ArrayList<>();
        for (int rank = layout.height() - 1; rank >= 0; rank--) {
            StringBuilder line =
                    new StringBuilder(rank < 9 ? " " : "").append(rank + 1).append(' ');
            for (int file = 0; file < layout.width(); file++) {
                int square = layout.square(file, rank);
                line.append(' ')
                        .append(game.pieceAt(square).map(Piece::letter).orElse(layout.isPlayable(square) ? '.' : ' '));
            }
            lines.add(line.toString().stripTrailing());
        }
        StringBuilder files = new StringBuilder("   ");
        for (int file = 0; file < layout.width(); file++) {
            files.append(' ').append((char) ('a' + file));
        }
        lines.add(files.toString());
        return lines;
    }
}
