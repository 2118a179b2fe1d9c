package org.crownhead.arena.runner;

import java.io.Serializable;
import java.time.Duration;
import org.crownhead.arbiter.Regulations;
import org.crownhead.arbiter.TimeControl;
import org.crownhead.player.Limits;
import org.crownhead.player.PlayerSpec;
import org.crownhead.text.BadInputException;

/**
 * The search limits, time control and adjudication of a game. Start from {@link #USUAL}. A limit of 0 means none.
 *
 * @param depth the search depth limit, in plies
 * @param nodes the node limit per move
 * @param moveMillis the time per move
 * @param timeControl the time control, in the format of PGN's tag
 * @param marginMillis how far a clock may run below zero before its flag falls
 * @param patienceMillis the timeout for a player to get ready, and for a move that has no time limit
 * @param adjudication when a game is ended early
 */
public record Conditions(
        int depth,
        long nodes,
        long moveMillis,
        String timeControl,
        long marginMillis,
        long patienceMillis,
        Adjudication adjudication)
        implements Serializable {
    /** The node limit of a player that has no other limit: small enough for a quick match, and deterministic. */
    public static final long DEFAULT_NODES = 5_000;

    /** No limits, no clocks and no adjudication. */
    public static final Conditions USUAL =
            new Conditions(0, 0, 0, TimeControl.NONE.toTag(), 100, 60_000, Adjudication.NONE);

    public Conditions {
        if (depth < 0 || nodes < 0 || moveMillis < 0 || marginMillis < 0 || patienceMillis <= 0) {
            throw new BadInputException("limits and the margin cannot be negative, and patience must be above 0");
        }
        if (TimeControl.fromTag(timeControl).isEmpty()) {
            throw new BadInputException("bad time control \"" + timeControl + "\"");
        }
    }

    /** Takes the depth, the nodes and the time a move from the limits. */
    public Conditions withLimits(Limits limits) {
        return new Conditions(
                limits.depth().orElse(0),
                limits.nodes().orElse(0),
                limits.moveTime().map(Duration::toMillis).orElse(0L),
                timeControl,
                marginMillis,
                patienceMillis,
                adjudication);
    }

    public Conditions withClocks(TimeControl control, Duration margin) {
        return new Conditions(
                depth, nodes, moveMillis, control.toTag(), margin.toMillis(), patienceMillis, adjudication);
    }

    public Conditions withPatience(Duration patience) {
        return new Conditions(depth, nodes, moveMillis, timeControl, marginMillis, patience.toMillis(), adjudication);
    }

    public Conditions withAdjudication(Adjudication adjudication) {
        return new Conditions(depth, nodes, moveMillis, timeControl, marginMillis, patienceMillis, adjudication);
    }

    public Regulations regulations() {
        return Regulations.of(TimeControl.fromTag(timeControl).orElseThrow())
                .withMargin(Duration.ofMillis(marginMillis));
    }

    /**
     * Returns a player's time control: its own {@code match.tc} or {@code match.clock}, or else that of these
     * conditions.
     *
     * @throws BadInputException if its own is malformed
     */
    public TimeControl timeControlOf(PlayerSpec player) {
        return PlayerClock.of(player).orElseGet(() -> regulations().timeControl());
    }

    /** Returns a player's limits: its own override these, and the default applies if there is no limit or clock. */
    public Limits limitsOf(PlayerSpec player) {
        Limits common = Limits.NONE;
        common = depth == 0 ? common : common.withDepth(depth);
        common = nodes == 0 ? common : common.withNodes(nodes);
        common = moveMillis == 0 ? common : common.withMoveTime(Duration.ofMillis(moveMillis));
        Limits limits = player.limits().over(common);
        return timeControlOf(player).isTimed() ? limits : limits.orElse(Limits.NONE.withNodes(DEFAULT_NODES));
    }
}
