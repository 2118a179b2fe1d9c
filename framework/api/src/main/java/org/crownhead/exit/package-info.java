/** Tidying up when the program is stopped, as by Ctrl-C. */
@NullMarked
package org.crownhead.exit;

import org.jspecify.annotations.NullMarked;
