package org.crownhead.cli.arena;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import org.crownhead.arena.match.MatchResults;
import org.crownhead.arena.match.Progress;
import org.crownhead.arena.stats.Sprt;
import org.jspecify.annotations.Nullable;

/** The output of {@code match --json}. */
record MatchJson(
        @JsonUnwrapped StandingsJson standings,
        long seed,
        long planned,
        boolean complete,
        @Nullable Test sprt) {
    static MatchJson of(MatchResults results) {
        Progress progress = results.progress();
        return new MatchJson(
                StandingsJson.of(results.summary()),
                results.plan().seed(),
                progress.planned(),
                progress.isComplete(),
                progress.sprt().map(Test::of).orElse(null));
    }

    record Test(
            String model,
            double elo0,
            double elo1,
            double alpha,
            double beta,
            long pairs,
            double llr,
            double lower,
            double upper,
            @Nullable String accepted) {
        static Test of(Sprt.Status status) {
            Sprt test = status.test();
            return new Test(
                    test.model().toString(),
                    test.elo0(),
                    test.elo1(),
                    test.alpha(),
                    test.beta(),
                    status.pairs(),
                    status.llr(),
                    test.lowerBound(),
                    test.upperBound(),
                    status.verdict() == Sprt.Verdict.UNDECIDED
                            ? null
                            : status.verdict().name());
        }
    }
}
