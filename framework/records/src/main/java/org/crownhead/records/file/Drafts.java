package org.crownhead.records.file;

import org.jspecify.annotations.Nullable;

/** The games of a text in one format, in order. */
interface Drafts {
    /** Returns the next game, however damaged, or null after the last. */
    @Nullable
    Draft next();
}
