/** The routes that run, keep and show matches. */
@Internal
@NullMarked
package org.crownhead.web.match;

import org.crownhead.annotation.Internal;
import org.jspecify.annotations.NullMarked;
