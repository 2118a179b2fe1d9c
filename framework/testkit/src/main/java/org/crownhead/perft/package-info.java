/** Counts the leaves of the tree of legal moves, to prove a move generator right and to time it. */
@NullMarked
package org.crownhead.perft;

import org.jspecify.annotations.NullMarked;
