/** Finds the installed variants and the user's plugins. */
@NullMarked
package org.crownhead.catalog;

import org.jspecify.annotations.NullMarked;
