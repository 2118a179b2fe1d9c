/** The command that learns an evaluation. */
@NullMarked
package org.crownhead.cli.train;

import org.jspecify.annotations.NullMarked;
