package org.crownhead.engine.search;

import java.util.Arrays;
import java.util.Map;
import java.util.Set;

/** The techniques that a search uses, and the value of each of its parameters. Immutable. */
public final class SearchOptions {
    private final Set<Technique> techniques;
    private final int[] values;

    /**
     * Creates options in which a parameter has its default, unless the map holds its id. Values are clamped to their
     * range, and other names are ignored, so weights that another release has tuned still play.
     */
    public SearchOptions(Set<Technique> techniques, Map<String, Integer> settings) {
        this.techniques = techniques;
        this.values = Arrays.stream(SearchParameter.values())
                .mapToInt(parameter -> Math.max(
                        parameter.min(),
                        Math.min(parameter.max(), settings.getOrDefault(parameter.id(), parameter.defaultValue()))))
                .toArray();
    }

    public int get(SearchParameter parameter) {
        return values[parameter.ordinal()];
    }

    boolean uses(Technique technique) {
        return techniques.contains(technique);
    }
}
