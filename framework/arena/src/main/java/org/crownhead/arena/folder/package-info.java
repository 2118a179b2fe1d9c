/** A match on disk, from which it can be resumed however it was stopped. */
@NullMarked
package org.crownhead.arena.folder;

import org.jspecify.annotations.NullMarked;
