package org.crownhead.web.match;

import java.util.List;
import org.crownhead.arena.match.MatchPlan;
import org.crownhead.arena.match.MatchResults;
import org.crownhead.arena.schedule.Format;
import org.crownhead.arena.stats.Figures;
import org.crownhead.arena.stats.Standings;
import org.crownhead.arena.stats.Tally;

/** A match's title and result in a few words, as its page and the library give them. */
final class MatchWords {
    private MatchWords() {}

    static String title(MatchPlan plan) {
        List<String> names = plan.names();
        if (names.size() == 2) {
            return String.join(" against ", names);
        }
        String players = names.size() + " players";
        return switch (plan.format()) {
            case ROUND_ROBIN -> "Round robin of " + players;
            case GAUNTLET -> names.get(0) + " against " + (names.size() - 1) + " others";
            case SWISS -> "Swiss of " + players;
            case KNOCKOUT -> "Knockout of " + players;
        };
    }

    /** Describes a complete match. Points rank nobody in a gauntlet, whose first player has more games. */
    static String result(MatchResults results) {
        List<Standings.Row> rows = results.summary().overall().rows();
        if (results.winner().isPresent()) {
            return results.winner().get() + " wins";
        }
        if (results.plan().format() == Format.GAUNTLET) {
            String challenger = results.plan().names().get(0);
            return rows.stream()
                    .filter(row -> row.player().equals(challenger))
                    .map(row -> challenger + " scores " + score(row.tally()))
                    .findFirst()
                    .orElseThrow();
        }
        Tally best = rows.get(0).tally();
        List<String> leaders = rows.stream()
                .filter(row -> row.tally().points() == best.points())
                .map(Standings.Row::player)
                .toList();
        return String.join(" and ", leaders) + (leaders.size() == 1 ? " wins" : " tie") + " with " + score(best);
    }

    private static String score(Tally tally) {
        return Figures.points(tally.points()) + " of " + tally.games() + " points";
    }
}
