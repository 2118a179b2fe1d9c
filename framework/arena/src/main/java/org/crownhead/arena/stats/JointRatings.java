package org.crownhead.arena.stats;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.hipparchus.linear.Array2DRowRealMatrix;
import org.hipparchus.linear.ArrayRealVector;
import org.hipparchus.linear.CholeskyDecomposition;
import org.hipparchus.linear.DecompositionSolver;
import org.hipparchus.linear.RealVector;

/**
 * Rates many players at once by maximum likelihood in the logistic model, a draw being half a win, with their average
 * at zero. The intervals come from the spread that the results really have (the sandwich estimator), so draws and
 * paired games narrow them as they do between two players.
 */
final class JointRatings {
    /** The fit takes the cube of the number of players in time. */
    static final int MOST_PLAYERS = 1000;

    private static final int MOST_STEPS = 200;
    private static final double LONGEST_STEP = 400;
    private static final double PRECISION = 1e-7;

    private record Meeting(int player, int opponent, Tally tally) {}

    private final List<Meeting> meetings = new ArrayList<>();
    private final double[] elo;

    private JointRatings(CrossTable table, List<String> group) {
        elo = new double[group.size()];
        for (int player = 0; player < elo.length; player++) {
            for (int opponent = player + 1; opponent < elo.length; opponent++) {
                Tally tally = table.between(group.get(player), group.get(opponent));
                if (tally.games() > 0) {
                    meetings.add(new Meeting(player, opponent, tally));
                }
            }
        }
    }

    /**
     * Rates the largest group within which the likelihood has a maximum, and says of the others why they are left out.
     */
    static Map<String, Rating> of(CrossTable table) {
        Map<String, Rating> ratings = new HashMap<>();
        if (table.players().size() > MOST_PLAYERS) {
            table.players().forEach(player -> ratings.put(player, Rating.unknown("too many players")));
            return ratings;
        }
        for (String player : table.players()) {
            Tally total = table.total(player);
            ratings.put(player, Rating.unknown(Elo.isOneSided(total) ? Elo.whyUnsure(total) : "not comparable"));
        }
        List<String> group = largestGroup(table);
        if (group.size() > 1) {
            JointRatings fit = new JointRatings(table, group);
            double[][] sensitivity = fit.maximize().getInverse().getData();
            for (int player = 0; player < group.size(); player++) {
                ratings.put(group.get(player), fit.rating(player, sensitivity[player]));
            }
        }
        return ratings;
    }

    /** Ratings are finite among players of whom each has taken points from each other, directly or through a chain. */
    private static List<String> largestGroup(CrossTable table) {
        List<String> largest = List.of();
        Set<String> left = new HashSet<>(table.players());
        for (String player : table.players()) {
            if (left.contains(player)) {
                Set<String> group = reach(table, player, left, tally -> tally.losses() < tally.games());
                group.retainAll(reach(table, player, left, tally -> tally.wins() < tally.games()));
                left.removeAll(group);
                if (group.size() > largest.size()) {
                    largest = table.players().stream().filter(group::contains).toList();
                }
            }
        }
        return largest;
    }

    private static Set<String> reach(CrossTable table, String from, Set<String> among, Predicate<Tally> links) {
        Set<String> reached = new HashSet<>(Set.of(from));
        Deque<String> open = new ArrayDeque<>(reached);
        while (!open.isEmpty()) {
            table.row(open.pop()).forEach((opponent, tally) -> {
                if (among.contains(opponent) && links.test(tally) && reached.add(opponent)) {
                    open.push(opponent);
                }
            });
        }
        return reached;
    }

    /** Climbs by Newton's method, and returns the curvature at the top. */
    private DecompositionSolver maximize() {
        for (int steps = 0; ; steps++) {
            DecompositionSolver curvature = curvature();
            RealVector step = curvature.solve(surplus());
            double length = step.getLInfNorm();
            if (length < PRECISION || steps == MOST_STEPS) {
                return curvature;
            }
            Arrays.setAll(elo, i -> elo[i] + step.getEntry(i) * Math.min(1, LONGEST_STEP / length));
        }
    }

    /** Returns the points that each player has made beyond those expected: all zero at the maximum. */
    private RealVector surplus() {
        RealVector surplus = new ArrayRealVector(elo.length);
        for (Meeting meeting : meetings) {
            double points = meeting.tally().points() - meeting.tally().games() * expectedScore(meeting);
            surplus.addToEntry(meeting.player(), points);
            surplus.addToEntry(meeting.opponent(), -points);
        }
        return surplus;
    }

    /** Only differences matter, so the matrix is singular; a constant added to it holds the average at zero. */
    private DecompositionSolver curvature() {
        double[][] matrix = new double[elo.length][elo.length];
        for (double[] row : matrix) {
            Arrays.fill(row, 1 / Elo.SCALE);
        }
        for (Meeting meeting : meetings) {
            double expected = expectedScore(meeting);
            double slope = meeting.tally().games() * expected * (1 - expected) / Elo.SCALE;
            matrix[meeting.player()][meeting.player()] += slope;
            matrix[meeting.opponent()][meeting.opponent()] += slope;
            matrix[meeting.player()][meeting.opponent()] -= slope;
            matrix[meeting.opponent()][meeting.player()] -= slope;
        }
        return new CholeskyDecomposition(new Array2DRowRealMatrix(matrix, false)).getSolver();
    }

    /** Rates a player, given how far a point more for each player would move its rating. */
    private Rating rating(int player, double[] sensitivity) {
        double variance = 0;
        Tally own = Tally.EMPTY;
        for (Meeting meeting : meetings) {
            double effect = sensitivity[meeting.player()] - sensitivity[meeting.opponent()];
            variance += effect * effect * meeting.tally().squaredError(expectedScore(meeting));
            if (meeting.player() == player || meeting.opponent() == player) {
                own = own.plus(meeting.tally());
            }
        }
        return own.samples() < Elo.FEWEST_SAMPLES || variance < Elo.NO_VARIANCE
                ? Rating.rough(elo[player], Elo.whyUnsure(own))
                : Elo.around(elo[player], Math.sqrt(variance));
    }

    private double expectedScore(Meeting meeting) {
        return Elo.expectedScore(elo[meeting.player()] - elo[meeting.opponent()]);
    }
}
