package org.crownhead.chess.heuristics;

import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;
import org.crownhead.chess.board.ChessMove;
import org.crownhead.chess.board.ChessPieces;
import org.crownhead.chess.general.GeneralBoard;
import org.crownhead.chess.general.GeneralThreats;
import org.crownhead.chess.general.tables.GameTables;
import org.crownhead.chess.general.tables.SquareSet;
import org.crownhead.spi.Heuristics;

/**
 * Classifies the moves on the general board by piece and destination, and by whether they capture, drop, escape a
 * threat, enter one or attack the king.
 */
final class MoveClasses {
    // The traits of a move, as bits. A drop escapes nothing, so both of those bits mark a capture or a pass.
    private static final int CHECKS = 1;
    private static final int ENTERS_THREAT = 2;
    private static final int ESCAPES_THREAT = 4;
    private static final int DROPS = 8;
    private static final int CAPTURES = DROPS | ESCAPES_THREAT;
    private static final int PASSES = CAPTURES | CHECKS;
    private static final int TRAITS = 16;

    /** A piece is threatened by those that are worth this much less. */
    private static final int MARGIN = Heuristics.UNIT / 2;

    private final int squares;
    /** The types that threaten any other, the least valuable first. */
    private final int[] attackers;
    /** For each type, how many of the attackers threaten it: always the first, and all where exchanges do not count. */
    private final int[] threatening;

    MoveClasses(GameTables tables, int[] values, boolean isFreePlay) {
        squares = tables.geometry.squares();
        int[] byValue = Arrays.stream(tables.side(ChessPieces.WHITE).pieces)
                .filter(piece -> !piece.isRoyal && !piece.mayBePseudoRoyal)
                .map(piece -> piece.type)
                .sorted(Comparator.comparingInt(type -> values[type]))
                .mapToInt(Integer::intValue)
                .toArray();
        threatening = Arrays.stream(values)
                .map(value -> (int) IntStream.range(0, byValue.length)
                        .filter(i -> i == 0 || !isFreePlay || values[byValue[i]] + MARGIN <= value)
                        .count())
                .toArray();
        attackers = Arrays.copyOf(byValue, Arrays.stream(threatening).max().orElse(0));
    }

    int of(GeneralBoard board, long move) {
        int kind = ChessMove.kind(move);
        int type = board.movedType(move);
        int traits = kind == ChessMove.PASS ? PASSES : board.isCapture(move) ? CAPTURES : traits(board, move, type);
        return ((type * TRAITS + traits) * squares + ChessMove.to(move)) & (Heuristics.MOVE_CLASSES - 1);
    }

    private int traits(GeneralBoard board, long move, int type) {
        GeneralThreats threats = board.threats().of(board, attackers);
        SquareSet attacked = threats.attackedBy(threatening[type]);
        int to = ChessMove.to(move);
        int king = threats.enemyKing();
        boolean checks = king != SquareSet.END
                && board.attacks()
                        .attacks(
                                ChessPieces.piece(board.turn(), type),
                                to,
                                king,
                                board.placement().occupied());
        int origin = ChessMove.kind(move) == ChessMove.DROP
                ? DROPS
                : attacked.contains(ChessMove.from(move)) ? ESCAPES_THREAT : 0;
        return origin | (attacked.contains(to) ? ENTERS_THREAT : 0) | (checks ? CHECKS : 0);
    }
}
