package org.crownhead.draughts.rules;

import java.lang.reflect.RecordComponent;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.crownhead.rulefile.RuleFileValue;

/** States a rule set in the keys and words of a rule file: the inverse of {@link DraughtsRuleSetReader}. */
public final class DraughtsRuleSetWriter {
    private DraughtsRuleSetWriter() {}

    /** Returns every rule, with the starting position as text even where rows of men make it. */
    public static Map<String, Object> write(DraughtsRuleSet rules, String start) {
        Map<String, Object> file = components(rules);
        Map<String, Object> board = components(rules.board());
        if (!rules.board().hasRows()) {
            board.keySet().removeAll(List.of("rows", "firstRow"));
        }
        Map<String, Object> notation = components(rules.notation());
        notation.remove("twoPointWin");
        notation.put("win", rules.notation().twoPointWin() ? "2-0" : "1-0");
        file.putAll(Map.of("board", board, "notation", notation, "start", start));
        return file;
    }

    /** The records' components are named as the keys are. */
    private static Map<String, Object> components(Record rules) {
        Map<String, Object> values = new LinkedHashMap<>();
        for (RecordComponent component : rules.getClass().getRecordComponents()) {
            values.put(component.getName(), json(CanonicalRules.read(component, rules)));
        }
        return values;
    }

    private static Object json(Object value) {
        if (value instanceof Record part) {
            return components(part);
        } else if (value instanceof Set<?> directions) {
            return json(DirectionGroup.covering(
                    directions.stream().map(Direction.class::cast).collect(Collectors.toSet())));
        } else if (value instanceof List<?> items) {
            return items.stream().map(DraughtsRuleSetWriter::json).toList();
        }
        return value instanceof Enum<?> constant ? RuleFileValue.jsonName(constant) : value;
    }
}
