package org.crownhead.game;

import java.util.List;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import org.crownhead.text.BadInputException;
import org.crownhead.text.Printable;
import org.crownhead.text.Suggestion;

/**
 * An exercise for learners: win from a position drawn by lot, against the best defence.
 *
 * @param id what users type
 * @param task what is to be done, in a few words and with no full stop
 * @param mostMoves how many of the learner's moves best play needs from the hardest position
 * @param positions draws a position in the variant's notation, which the side to move must be able to win by force
 */
public record Drill(String id, String task, int mostMoves, Function<RandomGenerator, String> positions) {
    /**
     * Returns a variant's drill by its id, in any letter case.
     *
     * @throws BadInputException if it has none such
     */
    public static Drill of(Variant<?> variant, String id) {
        List<Drill> drills = variant.drills();
        if (drills.isEmpty()) {
            throw new BadInputException(variant.info().id() + " has no drills");
        }
        return drills.stream()
                .filter(drill -> drill.id.equalsIgnoreCase(id))
                .findFirst()
                .orElseThrow(() -> new BadInputException("unknown drill \"" + Printable.excerpt(id) + "\""
                        + Suggestion.adviceOn(id, drills.stream().map(Drill::id).toList(), "the drills")));
    }
}
