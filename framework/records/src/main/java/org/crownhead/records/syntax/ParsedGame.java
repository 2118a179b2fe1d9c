package org.crownhead.records.syntax;

import java.util.List;
import java.util.Map;
import java.util.function.ToLongFunction;
import org.crownhead.records.Ply;
import org.jspecify.annotations.Nullable;

/**
 * A game as parsed from text, before its moves are checked against a variant.
 *
 * @param line the line on which it begins
 * @param end the {@linkplain TextCursor#offset offset} at which its text ends, and that of the next game begins
 * @param variantId the variant that the file names apart from the tags, as JSON does
 * @param lines gives the line number of each of its moves, found by identity
 * @param size roughly how many characters it holds
 * @param warnings where its text may not have been read as it was meant
 * @param syntaxError the error that stopped parsing, if any
 */
public record ParsedGame(
        long line,
        long end,
        @Nullable String variantId,
        Map<String, String> tags,
        List<String> comments,
        List<Ply> plies,
        ToLongFunction<Ply> lines,
        int size,
        List<GameError> warnings,
        @Nullable GameError syntaxError) {}
