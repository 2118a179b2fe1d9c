/** The seam through which a match has its games played, and the runner that plays them on this machine. */
@NullMarked
package org.crownhead.arena.runner;

import org.jspecify.annotations.NullMarked;
