package org.crownhead.arbiter;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.crownhead.arbiter.TimeControl.Period;

/** Puts a time control into words, so that nobody takes minutes for seconds. */
final class TimeWords {
    private TimeWords() {}

    static String of(TimeControl control) {
        if (!control.isTimed()) {
            return "no clock";
        }
        List<Period> periods = control.periods();
        Period last = periods.get(periods.size() - 1);
        boolean shared = periods.stream().allMatch(period -> period.increment().equals(last.increment()));
        List<String> parts = new ArrayList<>();
        for (Period period : periods) {
            parts.add((period.moves() > 0 ? count(Integer.toString(period.moves()), "move") + " in " : "")
                    + of(period.time())
                    + (shared ? "" : increment(" plus ", period)));
        }
        return String.join(", then ", parts)
                + (last.moves() > 0 ? ", repeating" : "")
                + (shared ? increment(", plus ", last) : "")
                + " (" + control.pace() + ")";
    }

    static String of(Duration time) {
        long minutes = time.toMinutes();
        Duration rest = time.minusMinutes(minutes);
        String whole = count(Long.toString(minutes), "minute");
        String seconds = count(TimeSyntax.seconds(rest), "second");
        return minutes == 0 ? seconds : rest.isZero() ? whole : whole + " " + seconds;
    }

    private static String increment(String lead, Period period) {
        return period.increment().isZero() ? "" : lead + of(period.increment()) + " a move";
    }

    private static String count(String number, String noun) {
        return number + " " + noun + (number.equals("1") ? "" : "s");
    }
}
