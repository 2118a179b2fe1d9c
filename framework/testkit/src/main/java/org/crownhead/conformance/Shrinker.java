package org.crownhead.conformance;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.crownhead.conformance.Watchdog.Failure;

/** Looks for a shorter line on which a check fails, until it has spent its share of work. */
final class Shrinker {
    private static final long WORK = 400_000;

    /** Some failures are dear to prove, and the first must not use up all the work. */
    private static final long MOST_FOR_A_SUCCESS = WORK / 20;

    private static final int FRESH_TRIES = 300;

    private final Check check;
    private final Progress progress;
    private final Playouts playouts;
    private long workLeft = WORK;
    private volatile Failure best;

    private Shrinker(Check check, Failure failure, Progress progress, long seed) {
        this.check = check;
        this.progress = progress;
        this.playouts = new Playouts(progress, seed);
        this.best = failure;
    }

    /** Returns the shortest failure found, which is fatal if the variant hung on the way. */
    static Failure shrink(Check check, Failure failure, Watchdog watchdog, long seed) {
        Shrinker shrinker = new Shrinker(check, failure, watchdog.progress(), seed);
        boolean hung = watchdog.run(shrinker::search).filter(Failure::isFatal).isPresent();
        return new Failure(shrinker.best.problem(), shrinker.best.place(), hung);
    }

    private void search() {
        for (int plies = 0; plies < length() && hasWork(); plies += 1 + plies / 4) {
            Line start = best.place().first(plies);
            attempt(() -> start);
        }
        leaveOutMoves();
        for (int tries = 0; tries < FRESH_TRIES && length() > 0 && hasWork(); tries++) {
            if (attempt(() -> playouts.extend(best.place().first(0), length() - 1))) {
                leaveOutMoves();
            }
        }
    }

    private void leaveOutMoves() {
        leaveOutRuns();
        for (int first = length() - 1; first >= 0; first--) {
            for (int second = first + 1; second < length() && hasWork(); second += 2) {
                List<Long> moves = withoutOneOfEachSide(first, second);
                attempt(() -> playouts.legalPart(best.place().with(moves)));
            }
        }
    }

    /** Each side's later moves close the gap in its own sequence. */
    private List<Long> withoutOneOfEachSide(int first, int second) {
        List<Long> moves = new ArrayList<>();
        for (int ply = 0; ply < length() - 2; ply++) {
            int gap = (ply - first) % 2 == 0 ? first : second;
            moves.add(best.place().moves().get(ply < gap ? ply : ply + 2));
        }
        return moves;
    }

    /** Leaves out ever shorter runs, of even length so that each later move stays with its side. */
    private void leaveOutRuns() {
        for (int pairs = length() / 4 + 1; pairs > 0; pairs /= 2) {
            int from = 0;
            while (from < length() && hasWork()) {
                List<Long> moves = new ArrayList<>(best.place().moves());
                moves.subList(from, Math.min(from + 2 * pairs, moves.size())).clear();
                from += attempt(() -> playouts.legalPart(best.place().with(moves))) ? 0 : pairs;
            }
        }
    }

    /** Runs the check on a shorter line, and keeps the line if it fails. */
    private boolean attempt(Supplier<Line> shorter) {
        long before = progress.work();
        try {
            check.inspect(Walk.along(shorter.get(), progress));
            workLeft -= progress.work() - before;
            return false;
        } catch (RuntimeException | StackOverflowError | AssertionError e) {
            workLeft -= Math.min(progress.work() - before, MOST_FOR_A_SUCCESS);
            best = new Failure(Watchdog.describe(e), progress.place(), false);
            return true;
        }
    }

    private int length() {
        return best.place().length();
    }

    private boolean hasWork() {
        return workLeft > 0;
    }
}
