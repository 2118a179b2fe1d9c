/** Who plays whom, in which variant and on which opening. */
@NullMarked
package org.crownhead.arena.schedule;

import org.jspecify.annotations.NullMarked;
