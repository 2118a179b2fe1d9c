/** The entry point: the list of commands, their wiring, and how their failures are reported. */
@NullMarked
package org.crownhead.cli;

import org.jspecify.annotations.NullMarked;
