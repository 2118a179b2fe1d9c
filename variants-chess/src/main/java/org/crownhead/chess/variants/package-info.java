/** Chess and its best-known variants. Each states how it differs, through nothing that a plugin could not use. */
@NullMarked
package org.crownhead.chess.variants;

import org.jspecify.annotations.NullMarked;
