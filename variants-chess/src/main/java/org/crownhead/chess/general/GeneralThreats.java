package org.crownhead.chess.general;

import static org.crownhead.chess.general.tables.SquareSet.END;

import java.util.Arrays;
import org.crownhead.chess.general.tables.PieceTables;
import org.crownhead.chess.general.tables.SquareMoves;
import org.crownhead.chess.general.tables.SquareSet;

/** The squares that the enemy's pieces attack in one position, and where its king is, cached for move ordering. */
public final class GeneralThreats {
    /** For each number, the squares that so many of the enemy's first types attack. */
    private final SquareSet[] attacked;

    private final SquareSet targets = new SquareSet();
    private long cachedKey;
    private int enemyKing;

    GeneralThreats(int types) {
        attacked = new SquareSet[types + 1];
        Arrays.setAll(attacked, count -> new SquareSet());
    }

    /** Takes the board's position, and the types of attacker in an order that is the same at every call. */
    public GeneralThreats of(GeneralBoard board, int[] attackers) {
        if (board.key() != cachedKey) {
            cachedKey = board.key();
            enemyKing = board.safety().guarded(board.turn() ^ 1, targets).first();
            PieceTables[] pieces = board.tables().side(board.turn() ^ 1).pieces;
            for (int i = 0; i < attackers.length; i++) {
                addAttacks(board, pieces[attackers[i]], attacked[i + 1].set(attacked[i]));
            }
        }
        return this;
    }

    /** Returns the squares that so many of the first attackers attack. */
    public SquareSet attackedBy(int types) {
        return attacked[types];
    }

    /** Returns the square of a royal or pseudo-royal piece of the enemy, or {@link SquareSet#END}. */
    public int enemyKing() {
        return enemyKing;
    }

    private void addAttacks(GeneralBoard board, PieceTables piece, SquareSet attacks) {
        SquareSet squares = board.placement().squaresOf(piece.piece);
        for (int from = squares.first(); from != END; from = squares.next(from)) {
            SquareMoves moves = piece.from(from);
            attacks.addAll(
                    moves.capturingLeaps().containsAll(moves.captures())
                            ? moves.captures()
                            : moves.targets(targets, board.placement().occupied(), moves.captures())
                                    .retainAll(moves.captures()));
        }
    }
}
