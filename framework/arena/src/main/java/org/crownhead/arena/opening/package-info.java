/** Where the games of a match begin: positions from a book, or generated from a seed. */
@NullMarked
package org.crownhead.arena.opening;

import org.jspecify.annotations.NullMarked;
