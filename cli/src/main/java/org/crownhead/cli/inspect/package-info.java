/** The commands that look at a variant or a position. */
@NullMarked
package org.crownhead.cli.inspect;

import org.jspecify.annotations.NullMarked;
