/** Connect Four on the expert's tier: a board of its own, on bitboards, that allocates nothing as it plays. */
@NullMarked
package org.crownhead.examples.connectfour;

import org.jspecify.annotations.NullMarked;
