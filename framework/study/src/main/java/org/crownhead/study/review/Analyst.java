package org.crownhead.study.review;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.crownhead.game.Game;
import org.crownhead.player.Analysis;
import org.crownhead.player.Choice;
import org.crownhead.player.Limits;
import org.crownhead.player.Monitor;
import org.crownhead.player.Player;
import org.crownhead.text.BadInputException;

/** A player that is asked for its best lines, at some limits. */
public record Analyst(Player player, Limits limits) {
    /** With the deeper searches of doubtful moves, this comes to about ten seconds for 80 plies. */
    public static final int USUAL_MILLIS = 55;

    public static final Limits USUAL_LIMITS = Limits.NONE.withMoveTime(Duration.ofMillis(USUAL_MILLIS));

    private static final int DEEPER_FACTOR = 3;
    private static final int DEEPER_PLIES = 2;
    /** Keeps a limit that is as good as none from overflowing. */
    private static final int MAX_DEPTH = 1000;

    /** Returns the same player with three times the nodes and the time, and two plies more. */
    public Analyst deeper() {
        return new Analyst(
                player,
                new Limits(
                        limits.depth().stream()
                                .map(depth -> Math.min(depth, MAX_DEPTH) + DEEPER_PLIES)
                                .findAny(),
                        limits.nodes().stream()
                                .map(nodes -> Math.min(nodes, Long.MAX_VALUE / DEEPER_FACTOR) * DEEPER_FACTOR)
                                .findAny(),
                        limits.moveTime().map(time -> time.multipliedBy(DEEPER_FACTOR)),
                        Optional.empty(),
                        Optional.empty()));
    }

    /** Returns the best line of a game that goes on. It has at least one move. */
    public Analysis.Line bestLine(Game game) throws InterruptedException {
        return bestLines(game, 1).get(0);
    }

    /** Returns a line with a continuation, if it is a single move, as from a search that was cut short. */
    Analysis.Line continued(Game game, Analysis.Line line) throws InterruptedException {
        Game next = game.play(line.moves().get(0));
        if (line.moves().size() > 1 || next.isOver()) {
            return line;
        }
        return new Analysis.Line(
                line.score(),
                Stream.concat(line.moves().stream(), bestLine(next).moves().stream())
                        .toList());
    }

    /** Returns up to so many lines, the best first. An outside engine may give only one. */
    public List<Analysis.Line> bestLines(Game game, int count) throws InterruptedException {
        Choice choice = player.choose(game, limits, new Monitor() {
            @Override
            public int lines() {
                return count;
            }
        });
        Analysis analysis = choice.analysis()
                .orElseThrow(() -> new BadInputException("the player gives no score, so it cannot judge a move"));
        return analysis.lines().get(0).moves().isEmpty()
                ? List.of(new Analysis.Line(analysis.score(), List.of(choice.move())))
                : analysis.lines();
    }
}
