/** The commands that compare players: {@code match} and {@code ratings}. */
@NullMarked
package org.crownhead.cli.arena;

import org.jspecify.annotations.NullMarked;
