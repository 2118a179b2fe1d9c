package org.crownhead.conformance;

import static org.crownhead.conformance.Violation.require;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import org.crownhead.spi.Continuations;
import org.crownhead.spi.Layout;
import org.crownhead.spi.Notation;

/** The obligations of {@link Notation#route} and {@link Notation#continuations}. */
final class RouteChecks {
    private static final int MOVES_TRIED = 2;

    private RouteChecks() {}

    static void routes(Walk<?> walk) {
        walk.forEachPosition(() -> {
            Continuations first = continuations(walk, List.of());
            walk.forSomeMoves(MOVES_TRIED, move -> followRoute(walk, move, first));
            followOffers(walk, first);
        });
    }

    private static void followRoute(Walk<?> walk, long move, Continuations first) {
        List<Integer> route = walk.position().route(move);
        requireSquares(walk, "route", route);
        Continuations ways = first;
        for (int clicks = 1; clicks <= route.size(); clicks++) {
            List<Integer> clicked = route.subList(0, clicks);
            require(
                    ways.squares().contains(route.get(clicks - 1)),
                    () -> "continuations does not offer " + names(walk, clicked) + " on the route of "
                            + walk.name(move));
            ways = continuations(walk, clicked);
        }
        require(
                ways.moves().contains(move),
                () -> "clicking " + names(walk, route) + " does not enter " + walk.name(move));
    }

    /** Clicks what is offered, at random, which must end in a move. */
    private static void followOffers(Walk<?> walk, Continuations first) {
        SplittableRandom random = walk.random();
        List<Integer> clicked = new ArrayList<>();
        Continuations ways = first;
        while (!ways.squares().isEmpty() && (clicked.isEmpty() || ways.moves().isEmpty())) {
            require(clicked.size() < RulesChecks.ENDLESS, "continuations offers squares without end");
            clicked.add(ways.squares().get(random.nextInt(ways.squares().size())));
            ways = continuations(walk, List.copyOf(clicked));
        }
        require(
                clicked.isEmpty() || !ways.moves().isEmpty(),
                () -> "continuations offers " + names(walk, clicked) + ", which leads to no move");
    }

    private static Continuations continuations(Walk<?> walk, List<Integer> clicked) {
        Continuations ways = walk.position().continuations(clicked);
        requireSquares(walk, "continuations", ways.squares());
        require(Set.copyOf(ways.squares()).size() == ways.squares().size(), "continuations offers a square twice");
        require(ways.moves().stream().allMatch(walk::isLegal), "continuations completes a move that is not legal");
        return ways;
    }

    private static void requireSquares(Walk<?> walk, String method, List<Integer> squares) {
        Layout layout = walk.variant().layout();
        for (int square : squares) {
            require(
                    square >= 0 && square < layout.squares() && layout.isPlayable(square),
                    () -> method + " names square " + square + ", which is not in use on the board");
        }
    }

    private static String names(Walk<?> walk, List<Integer> squares) {
        return squares.stream().map(walk.variant().layout()::name).toList().toString();
    }
}
