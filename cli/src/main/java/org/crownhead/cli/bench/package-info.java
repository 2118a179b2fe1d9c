/** The command that measures speed and allocation. */
@NullMarked
package org.crownhead.cli.bench;

import org.jspecify.annotations.NullMarked;
