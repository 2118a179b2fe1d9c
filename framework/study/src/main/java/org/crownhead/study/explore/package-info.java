/** Counts what was played in a position, and how those games ended. */
@Internal
@NullMarked
package org.crownhead.study.explore;

import org.crownhead.annotation.Internal;
import org.jspecify.annotations.NullMarked;
