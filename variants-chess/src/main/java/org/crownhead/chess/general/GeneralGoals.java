package org.crownhead.chess.general;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.crownhead.chess.endings.Ending;
import org.crownhead.chess.general.tables.GameTables;
import org.crownhead.chess.rules.ChessRule;
import org.crownhead.chess.rules.ChessRuleSet;
import org.crownhead.chess.rules.Region;
import org.crownhead.chess.rules.Sided;
import org.crownhead.chess.rules.Verdict;
import org.crownhead.spi.MoveGenerator;
import org.crownhead.spi.MoveList;
import org.crownhead.spi.Outcome;
import org.jspecify.annotations.Nullable;

/** A game's goals, in the order in which they decide, and the generator that gives no move once one is reached. */
public final class GeneralGoals implements MoveGenerator<GeneralBoard> {
    private record CheckCount(int checks, Ending ending) implements GeneralGoal {
        @Override
        public @Nullable Outcome reached(GeneralBoard board) {
            int us = board.turn();
            if (board.checksGiven(us ^ 1) >= checks) {
                return ending.of(us ^ 1);
            }
            return board.checksGiven(us) >= checks ? ending.of(us) : null;
        }

        @Override
        public boolean mightBeWonBy(GeneralBoard board, int colour) {
            return true;
        }

        @Override
        public String reason() {
            return ending.reason();
        }
    }

    private record TwoPasses(Outcome draw) implements GeneralGoal {
        @Override
        public @Nullable Outcome reached(GeneralBoard board) {
            return board.passes() >= 2 ? draw : null;
        }

        @Override
        public boolean mightBeWonBy(GeneralBoard board, int colour) {
            return false;
        }

        @Override
        public String reason() {
            return draw.reason();
        }
    }

    private final GeneralGoal[] goals;

    GeneralGoals(GameTables tables) {
        ChessRuleSet rules = tables.rules;
        List<GeneralGoal> stated = new ArrayList<>();
        // Without explosions a pseudo-royal piece is mated, not taken.
        if (!rules.get(ChessRule.PSEUDO_ROYAL) || tables.explodes) {
            rules.get(ChessRule.EXTINCTION).ifPresent(verdict -> stated.add(new Extinction(tables, verdict)));
        }
        if (!rules.get(ChessRule.FLAG_REGION).equals(Sided.both(Region.NONE))) {
            stated.add(new FlagGoal(tables));
        }
        if (tables.checksToWin > 0) {
            stated.add(new CheckCount(tables.checksToWin, Ending.of(Verdict.WINS, rules.get(ChessRule.CHECKS_REASON))));
        }
        if (List.of(rules.get(ChessRule.PASS), rules.get(ChessRule.PASS_ON_STALEMATE)).stream()
                .anyMatch(passes -> passes.white() || passes.black())) {
            stated.add(new TwoPasses(Outcome.draw("two-passes")));
        }
        goals = stated.toArray(GeneralGoal[]::new);
    }

    @Override
    public void generate(GeneralBoard board, MoveList moves) {
        if (reached(board) == null) {
            board.moves().all(moves);
        }
    }

    @Override
    public int count(GeneralBoard board, MoveList scratch) {
        return reached(board) == null ? board.moves().all(null) : 0;
    }

    @Override
    public boolean hasMoves(GeneralBoard board, MoveList scratch) {
        return reached(board) == null && board.moves().exist();
    }

    public @Nullable Outcome reached(GeneralBoard board) {
        for (GeneralGoal goal : goals) {
            Outcome outcome = goal.reached(board);
            if (outcome != null) {
                return outcome;
            }
        }
        return board.hooks().reachedGoal();
    }

    boolean mightBeWonBy(GeneralBoard board, int colour) {
        for (GeneralGoal goal : goals) {
            if (goal.mightBeWonBy(board, colour)) {
                return true;
            }
        }
        return false;
    }

    List<String> reasons() {
        return Arrays.stream(goals).map(GeneralGoal::reason).toList();
    }
}
