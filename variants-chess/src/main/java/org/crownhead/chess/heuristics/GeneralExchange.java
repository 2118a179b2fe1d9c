package org.crownhead.chess.heuristics;

import static org.crownhead.chess.general.tables.SquareSet.END;
import static org.crownhead.chess.heuristics.GoalValues.DECISIVE;
import static org.crownhead.spi.Layout.NO_SQUARE;

import org.crownhead.chess.board.ChessMove;
import org.crownhead.chess.board.ChessPieces;
import org.crownhead.chess.general.GeneralBoard;
import org.crownhead.chess.general.tables.GameTables;
import org.crownhead.chess.general.tables.SquareSet;
import org.crownhead.chess.rules.ChessRule;
import org.crownhead.chess.rules.Verdict;

/** Static exchange evaluation (SEE) on the general board, and what an explosion wins. */
final class GeneralExchange {
    private final GameTables tables;
    private final int[] values;
    private final boolean isFreePlay;
    /** By type, whether losing all such pieces loses the game. */
    private final boolean[] isVital;
    /** By type, the order in which pieces capture: the least valuable first, and a royal king last. */
    private final int[] costs;

    GeneralExchange(GameTables tables, int[] values, boolean isFreePlay) {
        this.isFreePlay = isFreePlay;
        this.tables = tables;
        this.values = values;
        isVital = new boolean[tables.anyType + 1];
        if (tables.rules.get(ChessRule.EXTINCTION).orElse(Verdict.DRAWS) == Verdict.LOSES) {
            for (int type : GameTables.types(tables.rules, tables.rules.get(ChessRule.EXTINCTION_TYPES))) {
                isVital[type] = true;
            }
        }
        costs = values.clone();
        if (tables.royalType != GameTables.NO_TYPE) {
            costs[tables.royalType] = DECISIVE;
        }
    }

    /** Returns what a move wins before any reply: its victims, and what a promotion adds. */
    int materialGain(GeneralBoard board, long move) {
        int victim = board.victimSquare(move);
        if (victim != NO_SQUARE && tables.explodes) {
            return explosionGain(board, move, victim);
        }
        int gain = victim == NO_SQUARE ? 0 : worth(board, board.pieceAt(victim));
        return ChessMove.changesType(move)
                ? gain + values[ChessMove.newType(move)] - values[typeAt(board, ChessMove.from(move))]
                : gain;
    }

    /** Returns what a move loses, by itself and the recaptures on its square, beyond what it has won. Pins are ignored. */
    int loss(GeneralBoard board, long move, int won) {
        if (!isFreePlay) {
            return 0;
        }
        if (tables.explodes || board.hooks().altersCaptures() || won >= DECISIVE / 2) {
            return Math.max(0, -won);
        }
        int from = ChessMove.from(move);
        int atStake = ChessMove.changesType(move) || ChessMove.kind(move) == ChessMove.DROP
                ? values[ChessMove.newType(move)]
                : worth(board, board.pieceAt(from));
        if (won >= Math.max(0, atStake)) {
            return 0;
        }
        SquareSet occupied = board.scratchSquares().set(board.placement().occupied());
        occupied.remove(from).remove(ChessMove.to(move));
        return Math.max(0, recapture(board, ChessMove.to(move), atStake, board.turn() ^ 1, occupied) - won);
    }

    private int recapture(GeneralBoard board, int square, int atStake, int colour, SquareSet occupied) {
        SquareSet attackers = board.attacks().attackers(square, colour, occupied);
        if (attackers.isEmpty()) {
            return 0;
        }
        if (atStake >= DECISIVE) {
            return atStake;
        }
        int from = cheapest(board, attackers);
        int reply = recapture(board, square, worth(board, board.pieceAt(from)), colour ^ 1, occupied.remove(from));
        return Math.max(0, atStake - reply);
    }

    private int cheapest(GeneralBoard board, SquareSet pieces) {
        int cheapest = pieces.first();
        for (int square = pieces.next(cheapest); square != END; square = pieces.next(square)) {
            cheapest = costs[typeAt(board, square)] < costs[typeAt(board, cheapest)] ? square : cheapest;
        }
        return cheapest;
    }

    private int explosionGain(GeneralBoard board, long move, int victim) {
        int from = ChessMove.from(move);
        int gain = worth(board, board.pieceAt(victim)) + blastGain(board, from);
        SquareSet around = tables.geometry.neighbours(ChessMove.to(move));
        SquareSet occupied = board.placement().occupied();
        for (int square = around.firstCommon(occupied); square != END; square = around.nextCommon(occupied, square)) {
            if (square != from && square != victim && !tables.piece(board.pieceAt(square)).isPawn) {
                gain += blastGain(board, square);
            }
        }
        return gain;
    }

    private int blastGain(GeneralBoard board, int square) {
        int piece = board.pieceAt(square);
        int worth = tables.piece(piece).survivesExplosions ? 0 : worth(board, piece);
        return ChessPieces.colour(piece) == board.turn() ? -worth : worth;
    }

    private int worth(GeneralBoard board, int piece) {
        int type = ChessPieces.role(piece);
        boolean isLast = isVital[type]
                && board.placement().squaresOf(piece).size() + board.inHand(piece) <= tables.extinctionCount + 1;
        return isLast || type == tables.royalType ? DECISIVE : values[type];
    }

    private static int typeAt(GeneralBoard board, int square) {
        return ChessPieces.role(board.pieceAt(square));
    }
}
