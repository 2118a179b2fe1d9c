/** The process's streams, and the forms in which commands write to them. */
@NullMarked
package org.crownhead.cli.console;

import org.jspecify.annotations.NullMarked;
