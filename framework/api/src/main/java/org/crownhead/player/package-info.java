/** What chooses moves, and the service through which a jar brings its own AI. */
@NullMarked
package org.crownhead.player;

import org.jspecify.annotations.NullMarked;
