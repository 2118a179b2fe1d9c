package org.crownhead.arena.report;

import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import org.crownhead.arena.stats.Rating;
import org.crownhead.arena.stats.Standings;

/**
 * Draws each player's Elo and interval in each variant, on one axis. It is a table with a small drawing in each row, so
 * that names wrap and the plot stretches like the rest of the page.
 */
final class EloPlot {
    private static final int TICKS_EACH_SIDE = 2;
    private static final int COLOURS = 8;

    /** The share of the width, in percent, between zero and the last tick. */
    private static final double REACH = 44;

    private final Map<String, Standings> sections;
    private final List<String> players;
    private final int step;

    EloPlot(Map<String, Standings> sections, List<String> players) {
        this.sections = sections;
        this.players = players;
        double widest = sections.values().stream()
                .flatMap(standings -> standings.rows().stream())
                .flatMapToDouble(row -> extent(row.rating()))
                .map(Math::abs)
                .max()
                .orElse(0);
        this.step = roundUp(widest / TICKS_EACH_SIDE);
    }

    void drawOn(Html html) {
        html.add("<table class='plot'><tr><td></td><td class='axis'><svg aria-hidden='true'>");
        for (int tick = -TICKS_EACH_SIDE; tick <= TICKS_EACH_SIDE; tick++) {
            html.add("<text x='%s%' y='70%'>%s</text>", x(tick * step), (tick > 0 ? "+" : "") + tick * step);
        }
        html.add("</svg></td><td></td></tr>");
        sections.forEach((name, standings) -> {
            html.add("<tr><th colspan='3' class='text'>%s</th></tr>", name);
            standings.rows().forEach(row -> draw(html, row.player(), row.rating()));
        });
        html.add("</table>");
    }

    private void draw(Html html, String player, Rating rating) {
        html.add("<tr><td class='text'>%s</td>", player)
                .add("<td class='axis'><svg class='player%s' aria-hidden='true'>", players.indexOf(player) % COLOURS);
        for (int tick = -TICKS_EACH_SIDE; tick <= TICKS_EACH_SIDE; tick++) {
            double x = x(tick * step);
            html.add("<line class='%s' x1='%s%' x2='%s%' y1='0' y2='100%'/>", tick == 0 ? "zero" : "tick", x, x);
        }
        rating.confidence()
                .ifPresent(sure -> html.add(
                        "<line class='interval' x1='%s%' x2='%s%' y1='50%' y2='50%'/>", x(sure.low()), x(sure.high())));
        rating.elo()
                .ifPresent(elo -> html.add(
                        "<circle class='%s' cx='%s%' cy='50%' r='5'/>",
                        rating.confidence().isPresent() ? "sure" : "rough", x(elo)));
        html.add("</svg></td><td class='number'>%s</td></tr>", rating);
    }

    private double x(double elo) {
        return 50 + REACH * elo / (TICKS_EACH_SIDE * step);
    }

    private static DoubleStream extent(Rating rating) {
        return rating.confidence()
                .map(sure -> DoubleStream.of(sure.low(), sure.high()))
                .orElseGet(() -> rating.elo().stream());
    }

    /** Returns the least round number that is not below a value. */
    private static int roundUp(double value) {
        for (int power = 1; ; power *= 10) {
            for (int leading : new int[] {1, 2, 3, 5}) {
                if (leading * power >= value) {
                    return leading * power;
                }
            }
        }
    }
}
