/** Users' text: reading it, writing it safely, and saying what is wrong with it. */
@NullMarked
package org.crownhead.text;

import org.jspecify.annotations.NullMarked;
