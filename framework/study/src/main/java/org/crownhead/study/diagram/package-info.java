/** Draws a position for print. */
@Internal
@NullMarked
package org.crownhead.study.diagram;

import org.crownhead.annotation.Internal;
import org.jspecify.annotations.NullMarked;
