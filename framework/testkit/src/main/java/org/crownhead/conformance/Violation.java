package org.crownhead.conformance;

import java.util.function.Supplier;

/** A variant has broken an obligation. The message says which, to the variant's author. */
final class Violation extends RuntimeException {
    Violation(String problem) {
        super(problem);
    }

    static void require(boolean holds, String problem) {
        if (!holds) {
            throw new Violation(problem);
        }
    }

    static void require(boolean holds, Supplier<String> problem) {
        if (!holds) {
            throw new Violation(problem.get());
        }
    }
}
