/** What editors of positions and of rule files need of a variant. */
@Internal
@NullMarked
package org.crownhead.study.editor;

import org.crownhead.annotation.Internal;
import org.jspecify.annotations.NullMarked;
