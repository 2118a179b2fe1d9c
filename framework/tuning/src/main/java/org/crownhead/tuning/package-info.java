/** Tunes the search's numbers by SPSA, with games that the arena plays. */
@Internal
@NullMarked
package org.crownhead.tuning;

import org.crownhead.annotation.Internal;
import org.jspecify.annotations.NullMarked;
