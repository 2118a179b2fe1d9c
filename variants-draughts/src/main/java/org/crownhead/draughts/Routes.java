package org.crownhead.draughts;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.crownhead.draughts.RuleSet.LastRow;
import org.jspecify.annotations.Nullable;

/**
 * Walks the captures of one position hop by hop, for those who need a move's route and not only its result. It knows
 * how pieces jump, but not which captures take priority.
 */
final class Routes {
    /**
     * How far a capture has come.
     *
     * @param before the stage one hop earlier, or null before the first
     * @param back the ordinal of the direction in which the piece has just come from, and may not go
     * @param stopped whether crowning has ended the move
     */
    record Stage(@Nullable Stage before, int from, int square, int back, boolean king, boolean stopped, long victims) {

        /** Returns the squares on which the piece has stood, the first one first. */
        List<Integer> route() {
            List<Integer> route = before == null ? new ArrayList<>() : before.route();
            route.add(square);
            return route;
        }
    }

    private final Movement movement;
    private final long us;
    private final long them;
    private final long kings;

    Routes(Movement movement, DraughtsBoard board) {
        this.movement = movement;
        us = board.us();
        them = board.them();
        kings = board.kings();
    }

    Stage start(int from) {
        return new Stage(null, from, from, Direction.NONE, (kings >>> from & 1) != 0, false, 0);
    }

    /** Returns the hops from a stage, even those of a king to a square where it may not stop and cannot go on. */
    List<Stage> hops(Stage stage) {
        List<Stage> hops = new ArrayList<>();
        for (long rest = targets(stage); rest != 0; rest &= rest - 1) {
            addHops(stage, Long.numberOfTrailingZeros(rest), hops);
        }
        return hops;
    }

    /** Returns the stage that a list of squares leads to, if each is one hop from the one before. */
    Optional<Stage> follow(List<Integer> squares) {
        Optional<Stage> stage = Optional.of(start(squares.get(0)));
        for (int square : squares.subList(1, squares.size())) {
            stage = stage.flatMap(at ->
                    hops(at).stream().filter(hop -> hop.square() == square).findFirst());
        }
        return stage;
    }

    boolean canGoOn(Stage stage) {
        return targets(stage) != 0;
    }

    /** Returns whether the capture may end here: it can go on from no square beyond its last victim. */
    boolean isFinished(Stage stage) {
        Stage before = stage.before();
        if (before == null || canGoOn(stage)) {
            return false;
        }
        List<Stage> alternatives = new ArrayList<>();
        addHops(before, Long.numberOfTrailingZeros(stage.victims() ^ before.victims()), alternatives);
        return alternatives.stream().noneMatch(this::canGoOn);
    }

    /** Returns the move that a finished capture is. */
    long move(Stage stage) {
        boolean asKing = stage.king() || (movement.lastRow() >>> stage.square() & 1) != 0;
        long capture = Moves.capture(stage.from(), stage.square(), (kings >>> stage.from() & 1) != 0, asKing);
        return Moves.withVictims(capture, stage.victims(), them);
    }

    /** Returns one route of a legal move. */
    List<Integer> routeOf(long move) {
        if (!Moves.has(move, Moves.CAPTURE)) {
            return List.of(Moves.from(move), Moves.to(move));
        }
        return findVia(move, List.of()).orElseThrow().route();
    }

    /** Finds a route of a capture that lands on some squares in their order, and perhaps on others between them. */
    Optional<Stage> findVia(long move, List<Integer> waypoints) {
        long victims = Moves.victims(move, them);
        Predicate<Stage> isTheMove = stage -> stage.square() == Moves.to(move)
                && stage.victims() == victims
                && move(stage) == move
                && isFinished(stage);
        return new Search(isTheMove, victims, waypoints).from(start(Moves.from(move)));
    }

    /** Starts a search for stages that meet a goal, which may depend on nothing but the stage and the one before. */
    Search search(Predicate<Stage> goal) {
        return new Search(goal, them, List.of());
    }

    /** Returns the pieces that can be jumped next. */
    private long targets(Stage stage) {
        long prey = stage.king() ? them : movement.preyOfMen(them, kings);
        long behind = stage.back() == Direction.NONE ? 0 : rays(stage).line(stage.square(), stage.back());
        return stage.stopped()
                ? 0
                : rays(stage).targets(stage.square(), obstacles(stage)) & prey & ~stage.victims() & ~behind;
    }

    private void addHops(Stage stage, int victim, List<Stage> hops) {
        LastRow onLastRow = movement.rules().capture().lastRow();
        int direction = rays(stage).direction(stage.square(), victim);
        for (long rest = rays(stage).landings(victim, direction, obstacles(stage)); rest != 0; rest &= rest - 1) {
            int to = Long.numberOfTrailingZeros(rest);
            boolean crowned =
                    !stage.king() && onLastRow != LastRow.CONTINUE_AS_MAN && (movement.lastRow() >>> to & 1) != 0;
            hops.add(new Stage(
                    stage,
                    stage.from(),
                    to,
                    Direction.opposite(direction),
                    stage.king() || crowned,
                    crowned && onLastRow == LastRow.STOP,
                    stage.victims() | 1L << victim));
        }
    }

    private Rays rays(Stage stage) {
        return stage.king() ? movement.kingCaptures() : movement.manCaptures();
    }

    private long obstacles(Stage stage) {
        return movement.obstacles((us | them) & ~(1L << stage.from()), stage.victims());
    }

    /** A depth-first search that remembers its dead ends, so that it visits stages and not routes. */
    final class Search {
        private final Predicate<Stage> goal;
        private final long prey;
        private final List<Integer> waypoints;
        private final PairSet deadEnds = new PairSet();

        private Search(Predicate<Stage> goal, long prey, List<Integer> waypoints) {
            this.goal = goal;
            this.prey = prey;
            this.waypoints = waypoints;
        }

        Optional<Stage> from(Stage stage) {
            return from(stage, 0);
        }

        private Optional<Stage> from(Stage stage, int passed) {
            if (passed == waypoints.size() && goal.test(stage)) {
                return Optional.of(stage);
            }
            long place = Moves.of(stage.from(), stage.square(), stage.king() ? Moves.KING : 0)
                    + Moves.ENDS * (passed * 16L + stage.back() + 1);
            if (deadEnds.contains(stage.victims(), place)) {
                return Optional.empty();
            }
            boolean onWaypoint =
                    stage.before() != null && passed < waypoints.size() && waypoints.get(passed) == stage.square();
            for (Stage hop : hops(stage)) {
                Optional<Stage> found =
                        (hop.victims() & ~prey) == 0 ? from(hop, onWaypoint ? passed + 1 : passed) : Optional.empty();
                if (found.isPresent()) {
                    return found;
                }
            }
            deadEnds.add(stage.victims(), place);
            return Optional.empty();
        }
    }
}
