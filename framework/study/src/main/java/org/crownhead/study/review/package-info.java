/** Judges the moves of a game by the expected points that they lose. */
@Internal
@NullMarked
package org.crownhead.study.review;

import org.crownhead.annotation.Internal;
import org.jspecify.annotations.NullMarked;
