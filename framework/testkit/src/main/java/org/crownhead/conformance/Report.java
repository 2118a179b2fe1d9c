package org.crownhead.conformance;

import java.util.List;
import java.util.Optional;

/**
 * What the checks found in one variant.
 *
 * @param games how many random games they followed
 * @param plies how many moves those games had
 * @param results one for each {@link Check}, in order
 */
public record Report(int games, long plies, List<Result> results) {
    /** How a check ended. */
    public enum Status {
        PASSED,
        FAILED,
        /** Not run, because a check on which it relies failed, or the variant hung. */
        SKIPPED
    }

    /** How one check ended, with the fault if it failed. */
    public record Result(Check check, Status status, Optional<Finding> finding) {}

    public Report {
        results = List.copyOf(results);
    }

    public boolean passed() {
        return results.stream().allMatch(result -> result.status() == Status.PASSED);
    }
}
