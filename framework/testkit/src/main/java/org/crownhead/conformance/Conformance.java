package org.crownhead.conformance;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.crownhead.game.Variant;
import org.crownhead.text.BadInputException;
import org.jspecify.annotations.Nullable;

/**
 * The checks of one variant, and the games on which to run them. Immutable.
 *
 * <pre>{@code
 * Report report = Conformance.of(variant).withSeed(7).run();
 * }</pre>
 */
public final class Conformance {
    /** The seed of the random games, unless another is given. */
    public static final long DEFAULT_SEED = 1;

    static final Duration PATIENCE = Duration.ofSeconds(10);

    /** All that a run depends on. */
    record Plan(Variant<?> variant, long seed, OptionalInt games, Opening opening, Duration patience) {}

    private final Plan plan;

    private Conformance(Plan plan) {
        this.plan = plan;
    }

    /** Plans as many games as take a few seconds: a number that depends on the variant and the seed alone. */
    public static Conformance of(Variant<?> variant) {
        return new Conformance(new Plan(variant, DEFAULT_SEED, OptionalInt.empty(), Opening.NONE, PATIENCE));
    }

    public Conformance withSeed(long seed) {
        return new Conformance(new Plan(plan.variant(), seed, plan.games(), plan.opening(), plan.patience()));
    }

    public Conformance withGames(int games) {
        if (games < 1) {
            throw new IllegalArgumentException("the checks need at least one game, not " + games);
        }
        return new Conformance(
                new Plan(plan.variant(), plan.seed(), OptionalInt.of(games), plan.opening(), plan.patience()));
    }

    /**
     * Begins every game with some moves, to reach what random play seldom does.
     *
     * @param position where the moves begin, or null for the variant's usual start
     */
    public Conformance withOpening(@Nullable String position, List<String> moves) {
        Opening opening = new Opening(Optional.ofNullable(position), List.copyOf(moves));
        return new Conformance(new Plan(plan.variant(), plan.seed(), plan.games(), opening, plan.patience()));
    }

    /** Sets how long a variant may spend on one position before it is taken to hang: ten seconds by default. */
    public Conformance withPatience(Duration patience) {
        return new Conformance(new Plan(plan.variant(), plan.seed(), plan.games(), plan.opening(), patience));
    }

    /**
     * Runs the checks. Whatever the variant throws is a finding. So is a hang, which leaves a daemon thread behind.
     *
     * @throws BadInputException if the opening's position or one of its moves is refused
     */
    public Report run() {
        return new Trial(plan).run();
    }
}
