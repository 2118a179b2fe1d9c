/** Makes puzzles of the chances that a review has found. */
@Internal
@NullMarked
package org.crownhead.study.puzzle;

import org.crownhead.annotation.Internal;
import org.jspecify.annotations.NullMarked;
