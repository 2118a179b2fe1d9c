/** The conduct of a game, in any variant: clocks, claims, offers, forfeits and the penalties of strict play. */
@NullMarked
package org.crownhead.arbiter;

import org.jspecify.annotations.NullMarked;
