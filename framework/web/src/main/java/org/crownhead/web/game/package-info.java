/** The routes, sessions and files of the games that people play. */
@Internal
@NullMarked
package org.crownhead.web.game;

import org.crownhead.annotation.Internal;
import org.jspecify.annotations.NullMarked;
