/** The options that several commands share. */
@NullMarked
package org.crownhead.cli.options;

import org.jspecify.annotations.NullMarked;
