package org.crownhead.arena.stats;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * The standings of some games.
 *
 * @param overall those of all the games together
 * @param variants those of each variant, by its id
 */
public record Summary(Standings overall, Map<String, Standings> variants) {
    public Summary {
        variants = Collections.unmodifiableMap(new LinkedHashMap<>(variants));
    }
}
