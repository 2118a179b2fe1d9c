/** The alpha-beta search, which knows a game only through the SPI. */
@NullMarked
package org.crownhead.engine.search;

import org.jspecify.annotations.NullMarked;
