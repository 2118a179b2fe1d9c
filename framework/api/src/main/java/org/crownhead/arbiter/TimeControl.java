package org.crownhead.arbiter;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.crownhead.player.TimeLeft;
import org.crownhead.text.BadInputException;

/**
 * The time that each side has for a game.
 *
 * @param periods in their order, and none for a game without clocks; a last period that counts moves is repeated
 */
public record TimeControl(List<Period> periods) {
    /** No clocks. */
    public static final TimeControl NONE = new TimeControl(List.of());

    /**
     * A part of the game, whose time is added to what is left of the one before.
     *
     * @param moves how many moves of each side it lasts, or 0 for the rest of the game
     * @param time what it gives at its start
     * @param increment what each of its moves adds, once made
     */
    public record Period(int moves, Duration time, Duration increment) {
        public Period {
            if (moves < 0
                    || time.isNegative()
                    || increment.isNegative()
                    || time.plus(increment).isZero()) {
                throw new IllegalArgumentException("a period must give some time");
            }
        }
    }

    public TimeControl {
        periods = List.copyOf(periods);
        for (int i = 0; i < periods.size() - 1; i++) {
            if (periods.get(i).moves() == 0) {
                throw new IllegalArgumentException("each period but the last needs a number of moves");
            }
        }
    }

    /**
     * Reads a control as players write it, in minutes with seconds of increment: {@code 5}, {@code 15+10},
     * {@code 40/90,30+30} or {@code none}. A period that names no increment has that of the last.
     *
     * @throws BadInputException if the text has another form
     */
    public static TimeControl parseClock(String text) {
        return TimeSyntax.CLOCK.read(text);
    }

    /**
     * Reads a control as engine testers write it: {@code [moves/]seconds[+increment]}, with {@code m:ss} allowed for
     * the seconds, or {@code inf}.
     *
     * @throws BadInputException if the text has another form
     */
    public static TimeControl parseTc(String text) {
        return TimeSyntax.TC.read(text);
    }

    /** Reads the value of PGN's {@code TimeControl} tag. Returns nothing for {@code ?}, a sandglass or other text. */
    public static Optional<TimeControl> fromTag(String value) {
        try {
            return Optional.of(TimeSyntax.TAG.read(value));
        } catch (BadInputException e) {
            return Optional.empty();
        }
    }

    /** Returns the value of PGN's {@code TimeControl} tag, such as {@code 40/5400+30:1800+30} or {@code -}. */
    public String toTag() {
        return TimeSyntax.tag(this);
    }

    public boolean isTimed() {
        return !periods.isEmpty();
    }

    /** Returns the class of this control. A game without clocks is classical. */
    public Pace pace() {
        if (!isTimed()) {
            return Pace.CLASSICAL;
        }
        Duration total = periods.get(0).time();
        for (int made = 0; made < Pace.MOVES; made++) {
            total = total.plus(period(made).increment());
            total = made + 1 < Pace.MOVES ? total.plus(bonus(made + 1)) : total;
        }
        return Pace.of(total);
    }

    /** Returns the control in words, such as {@code 15 minutes, plus 10 seconds a move (rapid)}. */
    @Override
    public String toString() {
        return TimeWords.of(this);
    }

    /** Returns what a clock shows at the start: with no base time, the first move's increment. */
    Duration initial() {
        Period first = periods.get(0);
        return first.time().isZero() ? first.increment() : first.time();
    }

    /** Returns the period of a side that has made so many moves. */
    Period period(int made) {
        int end = 0;
        for (Period period : periods) {
            end += period.moves();
            if (made < end) {
                return period;
            }
        }
        return periods.get(periods.size() - 1);
    }

    /** Returns the time of the period that begins when a side has made so many moves, or zero if none does. */
    Duration bonus(int made) {
        return movesToGo(made - 1) == 1 ? period(made).time() : Duration.ZERO;
    }

    TimeLeft timeLeft(Duration remaining, int made) {
        return new TimeLeft(remaining, period(made).increment(), movesToGo(made));
    }

    private int movesToGo(int made) {
        int end = 0;
        for (Period period : periods) {
            end += period.moves();
            if (made < end) {
                return end - made;
            }
        }
        int repeated = periods.get(periods.size() - 1).moves();
        return repeated == 0 ? 0 : repeated - (made - end) % repeated;
    }
}
