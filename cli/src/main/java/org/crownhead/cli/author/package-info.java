/** The commands for the author of a plugin: starting one, and checking it. */
@NullMarked
package org.crownhead.cli.author;

import org.jspecify.annotations.NullMarked;
