/** The routes of the page on which a game is invented. */
@Internal
@NullMarked
package org.crownhead.web.workshop;

import org.crownhead.annotation.Internal;
import org.jspecify.annotations.NullMarked;
