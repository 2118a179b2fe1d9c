/**
 * What a variant implements. A variant is a game of two sides who move in turn with nothing hidden.
 *
 * <p>A <em>move</em> is an opaque {@code long} that stands for a whole turn and means something only in the position
 * for which it was generated. A pass is a move. A <em>square</em> and a <em>piece</em> are numbers that the variant's
 * {@link org.crownhead.spi.Layout} defines.
 *
 * <p>A {@link org.crownhead.spi.Board} is mutable and belongs to one thread. Everything else here is shared by threads
 * and must keep no state. Every method that is given a board must leave it as it found it.
 */
@NullMarked
package org.crownhead.spi;

import org.jspecify.annotations.NullMarked;
