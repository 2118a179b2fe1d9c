package org.crownhead.cli.play;

import java.util.List;
import org.crownhead.game.Game;
import org.crownhead.game.Move;
import org.crownhead.spi.Piece;
import org.crownhead.spi.Side;

/**
 * A move that has been played, as it is shown.
 *
 * @param number the number of the move, which both sides' turns share
 * @param opens whether it is the first of the two with that number
 * @param captured the pieces that it took off the board
 */
record PlayedMove(long number, boolean opens, Side side, String text, List<Piece> captured) {
    /** Describes the last move of a game. */
    static PlayedMove last(Game game, long pliesBefore, Spelling spelling) {
        Move move = game.lastMove().orElseThrow();
        Game before = game.undo();
        long ply = pliesBefore + before.plies();
        // A piece that changes sides where it stands, as in Reversi, has not left the board.
        List<Piece> captured = move.victims().stream()
                .filter(square -> game.pieceAt(square).isEmpty() || move.route().contains(square))
                .map(square -> before.pieceAt(square).orElseThrow())
                .toList();
        return new PlayedMove(ply / 2 + 1, ply % 2 == 0, move.side(), spelling.write(move), captured);
    }

    /** Returns the move with its number, as in {@code 12... Nf6}. */
    @Override
    public String toString() {
        return number + (opens ? ". " : "... ") + text;
    }
}
