package org.crownhead.cli.play;

import java.util.Optional;
import org.crownhead.arbiter.Regulations;
import org.crownhead.game.Drill;
import org.crownhead.player.Limits;

/**
 * What has been settled before a game begins.
 *
 * @param limits the command's limits on thinking, which may be none
 * @param spelling the letters in which moves are typed and shown
 */
record Terms(
        Pairing pairing, Regulations regulations, Limits limits, long seed, Spelling spelling, Optional<Drill> drill) {}
