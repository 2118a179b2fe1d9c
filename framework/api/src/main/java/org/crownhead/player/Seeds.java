package org.crownhead.player;

import java.util.concurrent.ThreadLocalRandom;
import org.crownhead.annotation.Internal;

/** Draws the seed of a run that was given none. */
@Internal
public final class Seeds {
    /** A report shows its seed, for a person to type again. */
    private static final long BOUND = 1_000_000_000;

    private Seeds() {}

    public static long random() {
        return ThreadLocalRandom.current().nextLong(BOUND);
    }
}
