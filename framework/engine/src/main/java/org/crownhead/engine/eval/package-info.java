/** Judges positions: by piece values and mobility, or by a network that was learned from self-play. */
@NullMarked
package org.crownhead.engine.eval;

import org.jspecify.annotations.NullMarked;
