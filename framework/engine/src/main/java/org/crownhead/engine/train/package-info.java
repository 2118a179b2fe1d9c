/** Learns a variant's evaluation from its rules alone: self-play and fitting, in turns. */
@NullMarked
package org.crownhead.engine.train;

import org.jspecify.annotations.NullMarked;
