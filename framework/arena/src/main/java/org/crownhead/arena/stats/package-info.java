/** What results prove: standings, Elo with its uncertainty, and the sequential test. */
@NullMarked
package org.crownhead.arena.stats;

import org.jspecify.annotations.NullMarked;
