/**
 * Game files. {@link org.crownhead.records.file.GameReader} reads them as people write them, and
 * {@link org.crownhead.records.file.GameFormat} writes them as programs expect them.
 */
@NullMarked
package org.crownhead.records.file;

import org.jspecify.annotations.NullMarked;
