/**
 * The draughts family: one bitboard generator, driven by a {@link org.crownhead.draughts.RuleSet} that is read from a
 * JSON rule file.
 *
 * <p>Inside this package a <em>square</em> is the index of its bit, which {@link org.crownhead.draughts.Geometry} maps
 * to a <em>cell</em>, the SPI's number for it. A {@code long} with a plural name is a set of squares.
 */
@NullMarked
package org.crownhead.draughts;

import org.jspecify.annotations.NullMarked;
