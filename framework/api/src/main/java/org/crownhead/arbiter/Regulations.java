package org.crownhead.arbiter;

import java.time.Duration;

/**
 * The terms on which a game is played. Start from {@link #of}.
 *
 * @param timeControl the time that each side has
 * @param margin how far a clock may run past zero before its flag falls, to allow for a process or a network
 * @param isStrict whether touch-move applies, and illegal moves and wrong claims are punished rather than refused
 */
public record Regulations(TimeControl timeControl, Duration margin, boolean isStrict) {
    public Regulations {
        if (margin.isNegative()) {
            throw new IllegalArgumentException("a margin cannot be negative");
        }
    }

    /** Returns forgiving regulations with no margin. */
    public static Regulations of(TimeControl timeControl) {
        return new Regulations(timeControl, Duration.ZERO, false);
    }

    public Regulations withMargin(Duration margin) {
        return new Regulations(timeControl, margin, isStrict);
    }

    public Regulations withStrict(boolean isStrict) {
        return new Regulations(timeControl, margin, isStrict);
    }
}
