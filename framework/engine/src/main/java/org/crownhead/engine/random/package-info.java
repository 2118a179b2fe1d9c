/** The player that every other should beat. */
@NullMarked
package org.crownhead.engine.random;

import org.jspecify.annotations.NullMarked;
