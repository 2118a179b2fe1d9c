package org.crownhead.records.file;

import java.util.List;
import java.util.Map;
import java.util.function.ToLongFunction;
import org.crownhead.records.Ply;
import org.jspecify.annotations.Nullable;

/**
 * A game as a file spells it, before any variant has looked at its moves.
 *
 * @param line the line on which it begins
 * @param variantId the variant that the file names apart from the tags, as JSON does
 * @param lines gives the line of each of its moves, found by identity
 * @param size roughly how many characters it holds
 * @param damage why the rest of its text could not be read, if it could not
 */
record Draft(
        long line,
        @Nullable String variantId,
        Map<String, String> tags,
        List<String> comments,
        List<Ply> plies,
        ToLongFunction<Ply> lines,
        int size,
        @Nullable Fault damage) {}
