/** The record of a game, whatever its variant and the format of its file: tags, moves, variations and notes. */
@NullMarked
package org.crownhead.records;

import org.jspecify.annotations.NullMarked;
