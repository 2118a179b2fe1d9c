/** The {@code play} command and the menu that leads to it: a game between people and programs at one keyboard. */
@NullMarked
package org.crownhead.cli.play;

import org.jspecify.annotations.NullMarked;
