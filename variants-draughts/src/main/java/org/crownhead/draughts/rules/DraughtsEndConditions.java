package org.crownhead.draughts.rules;

import java.util.ArrayList;
import java.util.List;
import org.crownhead.spi.EndCondition;

/** Lists the rules of a rule set that end a game. */
public final class DraughtsEndConditions {
    private DraughtsEndConditions() {}

    public static List<EndCondition> of(DraughtsRuleSet rules) {
        List<EndCondition> conditions = new ArrayList<>(List.of(EndCondition.of("no-moves")));
        if (rules.crowningWins()) {
            conditions.add(0, EndCondition.of("crowning"));
        }
        if (rules.draws().threefold() && rules.canRepeat()) {
            conditions.add(EndCondition.of("threefold-repetition"));
        }
        if (rules.draws().onePieceEach()) {
            conditions.add(EndCondition.of("one-piece-each"));
        }
        List<MoveLimit> counts = rules.draws().counts();
        for (int index = 0; index < counts.size(); index++) {
            if (counts.get(index).canRunUnder(rules)) {
                conditions.add(new EndCondition(idOfCount(index), DrawsDescription.of(counts.get(index))));
            }
        }
        return List.copyOf(conditions);
    }

    /** Returns whether any of the rules is a draw. */
    public static boolean hasDraw(DraughtsRuleSet rules) {
        return of(rules).stream()
                .map(EndCondition::id)
                .anyMatch(id -> !id.equals("no-moves") && !id.equals("crowning"));
    }

    /** All counts give the reason {@code move-limit}, so each is numbered by its place in the rule file, from 1. */
    public static String idOfCount(int index) {
        return "move-limit-" + (index + 1);
    }
}
