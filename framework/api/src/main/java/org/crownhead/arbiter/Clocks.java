package org.crownhead.arbiter;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.crownhead.player.TimeLeft;
import org.crownhead.spi.Side;

/** The two clocks of a timed game, with what they showed after every move. One of them runs, until they are stopped. */
final class Clocks {
    /** Both clocks at the start of a turn, in nanoseconds. */
    private record Reading(long mover, long waiter) {}

    private final TimeControl control;
    private final long margin;
    private final TimeSource time;
    private final Side first;
    private final List<Reading> readings = new ArrayList<>();
    private Reading current;
    private long turnBegan;
    private boolean isRunning;

    /** Sets the clocks for the start of a game, and leaves them stopped. */
    Clocks(Regulations regulations, TimeSource time, Side first) {
        this.control = regulations.timeControl();
        this.margin = regulations.margin().toNanos();
        this.time = time;
        this.first = first;
        this.current =
                new Reading(control.initial().toNanos(), control.initial().toNanos());
        readings.add(current);
    }

    void start() {
        turnBegan = time.nanos();
        isRunning = true;
    }

    void stop() {
        current = new Reading(Math.max(0, moverLeft()), current.waiter());
        isRunning = false;
    }

    /** Ends the turn of stopped clocks, giving the mover its increment and the time of a period that begins. */
    void press() {
        int made = plies() / 2;
        endTurn(current.mover()
                + control.period(made).increment().toNanos()
                + control.bonus(made + 1).toNanos());
    }

    /** Ends a turn that was played before the clocks ran. If its time is unknown it took none, and earned none. */
    void skip(Optional<Duration> shown) {
        endTurn(shown.map(Duration::toNanos)
                .orElse(current.mover() + control.bonus(plies() / 2 + 1).toNanos()));
    }

    /** Sets the clocks back to the start of an earlier turn, and leaves them stopped. */
    void rewind(int plies) {
        readings.subList(plies + 1, readings.size()).clear();
        current = readings.get(plies);
        isRunning = false;
    }

    /** Gives time to the side that is waiting. */
    void compensate(Duration extra) {
        current = new Reading(current.mover(), current.waiter() + extra.toNanos());
    }

    /** Returns the nanoseconds until the mover's flag falls: zero or fewer if it has. */
    long untilFlag() {
        return moverLeft() + margin;
    }

    TimeLeft left(Side side) {
        boolean isMover = (side == first) == (plies() % 2 == 0);
        long nanos = isMover ? Math.max(0, moverLeft()) : current.waiter();
        return control.timeLeft(Duration.ofNanos(nanos), (plies() + (isMover ? 0 : 1)) / 2);
    }

    Duration after(int plies) {
        return Duration.ofNanos(readings.get(plies).waiter());
    }

    private void endTurn(long moverHas) {
        current = new Reading(/* mover= */ current.waiter(), /* waiter= */ moverHas);
        readings.add(current);
    }

    private long moverLeft() {
        return isRunning ? current.mover() - (time.nanos() - turnBegan) : current.mover();
    }

    private int plies() {
        return readings.size() - 1;
    }
}
