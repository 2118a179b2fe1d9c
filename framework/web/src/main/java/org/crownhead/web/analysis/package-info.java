/** The server's side of the analysis page: positions, searches, game files, and the analyses that are kept. */
@Internal
@NullMarked
package org.crownhead.web.analysis;

import org.crownhead.annotation.Internal;
import org.jspecify.annotations.NullMarked;
