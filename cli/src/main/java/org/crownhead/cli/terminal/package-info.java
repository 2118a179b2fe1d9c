/** Where a game is shown and its input comes from: a terminal that JLine drives, or plain streams. */
@NullMarked
package org.crownhead.cli.terminal;

import org.jspecify.annotations.NullMarked;
