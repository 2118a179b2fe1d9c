/** The network's inner loops. Each is written twice, on the Vector API and in plain Java, with equal results. */
@Internal
@NullMarked
package org.crownhead.kernel;

import org.crownhead.annotation.Internal;
import org.jspecify.annotations.NullMarked;
