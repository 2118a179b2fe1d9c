/** Monte Carlo tree search, for games of which nothing is known but the rules. */
@NullMarked
package org.crownhead.engine.mcts;

import org.jspecify.annotations.NullMarked;
