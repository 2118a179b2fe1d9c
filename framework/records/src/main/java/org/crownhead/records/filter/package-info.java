/** Selects games by their players, their result and the positions that they reach. */
@Internal
@NullMarked
package org.crownhead.records.filter;

import org.crownhead.annotation.Internal;
import org.jspecify.annotations.NullMarked;
