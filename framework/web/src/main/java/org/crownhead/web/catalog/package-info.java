/** The server's variants: those that it was started with, and the rule files in its library. */
@Internal
@NullMarked
package org.crownhead.web.catalog;

import org.crownhead.annotation.Internal;
import org.jspecify.annotations.NullMarked;
