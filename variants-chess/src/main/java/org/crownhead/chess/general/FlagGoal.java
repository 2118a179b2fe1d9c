package org.crownhead.chess.general;

import static org.crownhead.chess.board.ChessPieces.BLACK;
import static org.crownhead.chess.board.ChessPieces.WHITE;
import static org.crownhead.chess.general.tables.SquareSet.END;

import java.util.List;
import org.crownhead.chess.board.ChessMove;
import org.crownhead.chess.endings.Ending;
import org.crownhead.chess.general.board.GeneralPlacement;
import org.crownhead.chess.general.tables.GameTables;
import org.crownhead.chess.general.tables.SquareSet;
import org.crownhead.chess.rules.ChessRule;
import org.crownhead.chess.rules.ChessRuleSet;
import org.crownhead.chess.rules.Verdict;
import org.crownhead.spi.MoveList;
import org.crownhead.spi.Outcome;
import org.jspecify.annotations.Nullable;

/** Ends the game when a side has brought its flag pieces to its region. */
public final class FlagGoal implements GeneralGoal {
    private final GameTables tables;
    private final SquareSet[] regions = new SquareSet[2];
    private final int[] types = new int[2];
    private final int needed;
    private final boolean winsIfBlocked;
    private final boolean allowsReply;
    private final boolean mustBeSafe;
    private final Ending arrival;
    private final Outcome bothArrived;

    public FlagGoal(GameTables tables) {
        this.tables = tables;
        ChessRuleSet rules = tables.rules;
        for (int colour = WHITE; colour <= BLACK; colour++) {
            int[] stated = GameTables.types(
                    rules, List.of(rules.get(ChessRule.FLAG_PIECE).of(colour)));
            types[colour] = stated.length == 0 ? tables.anyType : stated[0];
            regions[colour] = stated.length == 0
                    ? new SquareSet()
                    : tables.geometry.squaresOf(rules.get(ChessRule.FLAG_REGION).of(colour));
        }
        needed = rules.get(ChessRule.FLAG_COUNT);
        winsIfBlocked = rules.get(ChessRule.FLAG_BLOCKED_WIN);
        allowsReply = rules.get(ChessRule.FLAG_REPLY);
        mustBeSafe = rules.get(ChessRule.FLAG_SAFE);
        arrival = Ending.of(Verdict.WINS, rules.get(ChessRule.FLAG_REASON));
        bothArrived = Outcome.draw(arrival.reason());
    }

    public SquareSet region(int colour) {
        return regions[colour];
    }

    public boolean isFlagPiece(int colour, int type) {
        return types[colour] == type || types[colour] == tables.anyType;
    }

    @Override
    public @Nullable Outcome reached(GeneralBoard board) {
        int us = board.turn();
        int them = us ^ 1;
        if ((allowsReply || mustBeSafe) && hasArrived(board, us)) {
            boolean mayTie = allowsReply ? us == WHITE && isRoyal(them) : mustBeSafe;
            return mayTie && hasArrived(board, them) ? bothArrived : arrival.of(us);
        }
        // Only of a king is it known in advance that no reply would help.
        if ((!allowsReply || mustBeSafe || isRoyal(us)) && hasArrived(board, them)) {
            return allowsReply && us == BLACK && isRoyal(us) && canKingFollow(board) ? null : arrival.of(them);
        }
        // A position may be set up with the mover's flag in place.
        return !winsIfBlocked && hasArrived(board, us) ? arrival.of(us) : null;
    }

    @Override
    public boolean mightBeWonBy(GeneralBoard board, int colour) {
        return !regions[colour].isEmpty()
                && (!board.placement().colour(colour).isEmpty()
                        || board.placement().inHand(colour, tables.anyType) > 0
                        || tables.capturesToHand);
    }

    @Override
    public String reason() {
        return arrival.reason();
    }

    /** Returns whether a side's flag pieces are in place, so that it has won or is about to. */
    public boolean hasArrived(GeneralBoard board, int colour) {
        GeneralPlacement placement = board.placement();
        SquareSet region = regions[colour];
        SquareSet pieces = placement.squaresOf(colour, types[colour]);
        int count = pieces.countCommon(region);
        if (count == 0
                || (count < needed && !(winsIfBlocked && placement.occupied().containsAll(region)))) {
            return false;
        }
        // A piece to spare makes the flag safe, and so does having survived the reply.
        if (mustBeSafe && count == needed && !(allowsReply && colour == board.turn())) {
            for (int square = pieces.firstCommon(region); square != END; square = pieces.nextCommon(region, square)) {
                if (board.attacks().isAttacked(square, colour ^ 1)) {
                    return false;
                }
            }
        }
        return true;
    }

    private boolean isRoyal(int colour) {
        return types[colour] == tables.royalType;
    }

    private boolean canKingFollow(GeneralBoard board) {
        int king = board.safety().king(BLACK);
        if (king == END || board.safety().isKingInCheck(BLACK)) {
            return false;
        }
        MoveList moves = board.goalScratch();
        moves.clear();
        board.moves().tacticalCandidates(regions[BLACK], moves);
        for (int i = 0; i < moves.size(); i++) {
            if (ChessMove.from(moves.get(i)) == king && regions[BLACK].contains(ChessMove.to(moves.get(i)))) {
                return true;
            }
        }
        return false;
    }
}
