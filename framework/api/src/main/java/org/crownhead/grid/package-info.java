/** The beginner's tier: extend {@link org.crownhead.grid.GridVariant}, and undo, hashing and notation are given. */
@NullMarked
package org.crownhead.grid;

import org.jspecify.annotations.NullMarked;
