package org.crownhead.arbiter;

import java.math.BigDecimal;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.crownhead.arbiter.TimeControl.Period;
import org.crownhead.text.BadInputException;
import org.crownhead.text.Printable;

/** The three ways in which a time control is written. */
enum TimeSyntax {
    CLOCK(",", 60, "write minutes and seconds of increment, like 5, 15+10 or 40/90,30+30"),
    TC(",", 1, "write [moves/]seconds[+increment], like 10+0.1, 40/1:30 or inf"),
    TAG(":", 1, "write [moves/]seconds[+increment], with : between periods");

    private static final String NUMBER = "(\\d{1,8}(?:\\.\\d{0,9})?|\\.\\d{1,9})";
    private static final Pattern PERIOD = Pattern.compile(
            "(?:([1-9]\\d{0,3}) */ *)?(?:(\\d{1,6}):(?=[0-5]?\\d(?!\\d)))?" + NUMBER + "(?: *\\+ *" + NUMBER + ")?");
    private static final Set<String> UNTIMED = Set.of("-", "inf", "none");
    private static final int MOST_PERIODS = 10;

    // Clocks count nanoseconds in a long, which this leaves room for in a game of any real length.
    private static final Duration LONGEST = Duration.ofDays(100);

    private final String separator;
    private final int unitSeconds;
    private final String advice;

    TimeSyntax(String separator, int unitSeconds, String advice) {
        this.separator = separator;
        this.unitSeconds = unitSeconds;
        this.advice = advice;
    }

    TimeControl read(String text) {
        if (UNTIMED.contains(text.strip().toLowerCase(Locale.ROOT))) {
            return TimeControl.NONE;
        }
        try {
            return new TimeControl(periods(text.split(separator, MOST_PERIODS + 1)));
        } catch (IllegalArgumentException e) {
            throw new BadInputException("bad time control \"" + Printable.excerpt(text) + "\": " + e.getMessage(), e);
        }
    }

    static String tag(TimeControl control) {
        return control.isTimed()
                ? control.periods().stream().map(TimeSyntax::tag).collect(Collectors.joining(TAG.separator))
                : "-";
    }

    /** Writes a time in seconds, with no more decimals than it needs. */
    static String seconds(Duration time) {
        return BigDecimal.valueOf(time.toNanos(), 9).stripTrailingZeros().toPlainString();
    }

    private static String tag(Period period) {
        return (period.moves() > 0 ? period.moves() + "/" : "")
                + seconds(period.time())
                + (period.increment().isZero() ? "" : "+" + seconds(period.increment()));
    }

    private List<Period> periods(String[] texts) {
        if (texts.length > MOST_PERIODS) {
            throw new IllegalArgumentException("the limit is " + MOST_PERIODS + " periods");
        }
        Duration shared = this == TAG
                ? Duration.ZERO
                : period(texts[texts.length - 1], Duration.ZERO).increment();
        List<Period> periods = new ArrayList<>();
        for (String text : texts) {
            periods.add(period(text, shared));
        }
        return periods;
    }

    private Period period(String text, Duration sharedIncrement) {
        Matcher parts = PERIOD.matcher(text.strip());
        if (!parts.matches()) {
            throw new IllegalArgumentException(advice);
        }
        Duration time = parts.group(2) == null
                ? duration(parts.group(3), unitSeconds)
                : duration(parts.group(2), 60).plus(duration(parts.group(3), 1));
        Duration increment = parts.group(4) == null ? sharedIncrement : duration(parts.group(4), 1);
        if (time.plus(increment).compareTo(LONGEST) > 0) {
            throw new IllegalArgumentException("the limit is " + LONGEST.toDays() + " days a period");
        }
        return new Period(parts.group(1) == null ? 0 : Integer.parseInt(parts.group(1)), time, increment);
    }

    private static Duration duration(String number, int unitSeconds) {
        return Duration.ofNanos(new BigDecimal(number).movePointRight(9).longValueExact())
                .multipliedBy(unitSeconds);
    }
}
