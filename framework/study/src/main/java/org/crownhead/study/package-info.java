/** Studies games of any variant: reviews, puzzles, opening statistics, diagrams, and editors of positions and rules. */
@Internal
@NullMarked
package org.crownhead.study;

import org.crownhead.annotation.Internal;
import org.jspecify.annotations.NullMarked;
