/** The commands that check and convert game files. */
@NullMarked
package org.crownhead.cli.files;

import org.jspecify.annotations.NullMarked;
