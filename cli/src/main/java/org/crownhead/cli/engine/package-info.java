/** The command that offers a player to other programs. */
@NullMarked
package org.crownhead.cli.engine;

import org.jspecify.annotations.NullMarked;
