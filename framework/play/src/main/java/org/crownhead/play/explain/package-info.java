/** Tells a beginner why a move is refused and why a game has ended, from the SPI alone. */
@Internal
@NullMarked
package org.crownhead.play.explain;

import org.crownhead.annotation.Internal;
import org.jspecify.annotations.NullMarked;
