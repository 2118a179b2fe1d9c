package org.crownhead.cli.options;

import java.time.Duration;
import org.crownhead.player.Limits;
import org.crownhead.player.Seeds;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The search limits and the random seed. */
public final class LimitOptions {
    /** The default limit of interactive commands. */
    public static final Limits ONE_SECOND = Limits.NONE.withMoveTime(Duration.ofSeconds(1));

    @Option(names = "--depth", paramLabel = "N", converter = Positive.Int.class, description = "Look N plies ahead.")
    private @Nullable Integer depth;

    @Option(
            names = "--nodes",
            paramLabel = "N",
            converter = Positive.Large.class,
            description = "Visit N positions a move.")
    private @Nullable Long nodes;

    @Option(
            names = "--movetime",
            paramLabel = "MS",
            converter = Positive.Int.class,
            description = "Think MS milliseconds a move.")
    private @Nullable Integer moveTime;

    @Option(names = "--seed", paramLabel = "N", description = "Seed all randomness, so that a run can be repeated.")
    private @Nullable Long seed;

    /** Returns the limits given, which may be {@link Limits#NONE}. */
    public Limits limits() {
        Limits limits = Limits.NONE;
        limits = depth == null ? limits : limits.withDepth(depth);
        limits = nodes == null ? limits : limits.withNodes(nodes);
        return moveTime == null ? limits : limits.withMoveTime(Duration.ofMillis(moveTime));
    }

    /** Returns the seed given, or else a random one that is short enough to type again. */
    public long seed() {
        if (seed == null) {
            seed = Seeds.random();
        }
        return seed;
    }
}
