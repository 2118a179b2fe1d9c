package org.crownhead.arena.opening;

import java.util.List;
import org.crownhead.game.Position;
import org.crownhead.spi.Board;
import org.crownhead.spi.Heuristics;
import org.crownhead.spi.MoveList;
import org.crownhead.spi.Outcome;
import org.crownhead.spi.Piece;
import org.crownhead.spi.Side;

/**
 * Judges an opening by its material, a move by each side ahead and with the captures played out. It is apart from the
 * players' search so that tuning a player never changes the openings of a seed.
 *
 * @param <B> the variant's board
 */
final class ShortLook<B extends Board> {
    /** The value of a won game, above any lead in material. */
    static final int WIN = 100_000_000;

    private static final int DEPTH = 2;
    private static final int MOST_NODES = 20_000;
    private static final int LONGEST_EXCHANGE = 32;

    private final Position<B> position;
    private final Heuristics<B> heuristics;
    private final int startingLead;
    private int nodes;

    private ShortLook(Position<B> position, int startingLead) {
        this.position = position;
        this.heuristics = position.variant().heuristics();
        this.startingLead = startingLead;
    }

    /**
     * Returns whether neither side can force a win or gain a decisive lead. A position too wild to judge is not.
     *
     * @param startingLead White's lead at the start of the game, which is taken to be fair
     */
    static <B extends Board> boolean isUndecided(Position<B> position, int startingLead, int decisiveLead) {
        ShortLook<B> look = new ShortLook<>(position, startingLead);
        return Math.abs(look.search(DEPTH, -decisiveLead, decisiveLead)) < decisiveLead && look.nodes <= MOST_NODES;
    }

    /** Returns the value of White's pieces less that of Black's. */
    static int whiteLead(Position<?> position) {
        List<Piece> pieces = position.variant().layout().pieces();
        Heuristics<?> heuristics = position.variant().heuristics();
        int lead = 0;
        for (int piece : position.pieces()) {
            Side owner = piece == Board.EMPTY ? null : pieces.get(piece).side();
            if (owner != null) {
                lead += owner == Side.WHITE ? heuristics.pieceValue(piece) : -heuristics.pieceValue(piece);
            }
        }
        return lead;
    }

    private int search(int depth, int alpha, int beta) {
        if (++nodes > MOST_NODES || depth < -LONGEST_EXCHANGE) {
            return lead();
        }
        B board = position.board();
        MoveList moves = new MoveList();
        int best = -WIN;
        if (depth > 0 || heuristics.isForcing(board)) {
            position.generate(moves);
            if (moves.isEmpty()) {
                Outcome outcome = position.variant().rules().outcome(board);
                return outcome.isDraw() ? 0 : outcome.winner() == board.sideToMove() ? WIN : -WIN;
            }
        } else {
            best = lead();
            heuristics.generateTactical(board, moves);
        }
        for (int i = 0; i < moves.size() && best < beta; i++) {
            board.make(moves.get(i));
            best = Math.max(best, -search(depth - 1, -beta, -Math.max(alpha, best)));
            board.unmake();
        }
        return best;
    }

    private int lead() {
        int lead = whiteLead(position) - startingLead;
        return position.board().sideToMove() == Side.WHITE ? lead : -lead;
    }
}
