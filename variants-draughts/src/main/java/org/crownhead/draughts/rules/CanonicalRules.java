package org.crownhead.draughts.rules;

import java.lang.reflect.RecordComponent;
import java.util.Collection;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.crownhead.draughts.rules.MoveLimit.Ending;
import org.crownhead.draughts.rules.MoveLimit.Restart;

/**
 * States a rule set by how it differs from the defaults, so that the way its file is written does not matter, and a key
 * that is added later changes nothing at its default. The keys and values are the Java names of the records' components
 * and constants, which users' stored fingerprints therefore depend on.
 */
public final class CanonicalRules {
    private static final Set<String> NOT_RULES = Set.of("notation", "houseRule");
    private static final MoveLimit DEFAULT_LIMIT =
            new MoveLimit(0, Restart.NOTHING, Ending.ANY, 1, MoveLimit.NO_BOUND, 0, false, false);

    private CanonicalRules() {}

    public static Map<String, String> of(DraughtsRuleSet rules) {
        return Map.of(
                "draughts", differences(rules, DraughtsRuleSetReader.DEFAULTS).toString());
    }

    private static Map<String, String> differences(Object rules, Object defaults) {
        Map<String, String> differences = new TreeMap<>();
        for (RecordComponent component : rules.getClass().getRecordComponents()) {
            Object value = read(component, rules);
            Object usual = read(component, defaults);
            String key = component.getName();
            if (NOT_RULES.contains(key)) {
                continue;
            }
            if (value instanceof Record) {
                differences(value, usual).forEach((part, text) -> differences.put(key + "." + part, text));
            } else if (!text(value).equals(text(usual))) {
                differences.put(key, text(value));
            }
        }
        return differences;
    }

    /** Of all the lists, only that of the capture criteria has an order that matters. */
    private static String text(Object value) {
        if (value instanceof Collection<?> items) {
            Stream<String> texts = items.stream().map(CanonicalRules::text).distinct();
            boolean isOrdered = items.stream().allMatch(CaptureCriterion.class::isInstance);
            return (isOrdered ? texts : texts.sorted()).toList().toString();
        }
        if (value instanceof MoveLimit) {
            return differences(value, DEFAULT_LIMIT).toString();
        }
        return value instanceof Enum<?> constant ? constant.name() : value.toString();
    }

    static Object read(RecordComponent component, Object rules) {
        try {
            return component.getAccessor().invoke(rules);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("the records of a rule set are public", e);
        }
    }
}
