/** Variants and their games: {@link org.crownhead.game.Game} for programs that play, and what lies under it. */
@NullMarked
package org.crownhead.game;

import org.jspecify.annotations.NullMarked;
