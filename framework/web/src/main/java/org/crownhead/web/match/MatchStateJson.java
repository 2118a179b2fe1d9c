package org.crownhead.web.match;

import java.util.List;
import org.crownhead.arena.folder.MatchSnapshot;
import org.crownhead.arena.json.MatchJson;
import org.crownhead.arena.match.MatchPlan;
import org.crownhead.arena.match.MatchResults;
import org.crownhead.arena.report.Terms;
import org.crownhead.play.json.StateJson.OutcomeJson;
import org.jspecify.annotations.Nullable;

/**
 * All that a match's folder says, which changes only when a game ends.
 *
 * @param terms its plan in words
 * @param result its outcome in words, once it is complete
 * @param results what {@code match --json} prints
 * @param games the finished ones, in the order in which they ended
 */
record MatchStateJson(
        String id,
        String title,
        List<String> variants,
        List<String> players,
        List<String> terms,
        @Nullable String result,
        MatchJson results,
        List<ListedGameJson> games) {
    record ListedGameJson(int game, String variant, String stage, String white, String black, OutcomeJson outcome) {
        static ListedGameJson of(MatchSnapshot.StoredGame stored) {
            return new ListedGameJson(
                    stored.number() + 1,
                    stored.variant(),
                    stored.stage(),
                    stored.white(),
                    stored.black(),
                    OutcomeJson.of(stored.outcome()));
        }
    }

    static MatchStateJson of(String id, MatchSnapshot snapshot) {
        MatchPlan plan = snapshot.plan();
        MatchResults results = snapshot.results();
        return new MatchStateJson(
                id,
                MatchWords.title(plan),
                plan.variants(),
                plan.names(),
                Terms.of(plan),
                results.progress().isComplete() ? MatchWords.result(results) : null,
                MatchJson.of(results),
                snapshot.games().stream().map(ListedGameJson::of).toList());
    }
}
