/** Standings and FIDE ratings from the games of any files. */
@NullMarked
package org.crownhead.arena.ratings;

import org.jspecify.annotations.NullMarked;
