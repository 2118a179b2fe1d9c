/** What the web board keeps in the data folder: the kinds of item, their folders, their limit and their routes. */
@Internal
@NullMarked
package org.crownhead.web.library;

import org.crownhead.annotation.Internal;
import org.jspecify.annotations.NullMarked;
