package org.crownhead.web.analysis;

import com.fasterxml.jackson.annotation.JsonRawValue;
import org.crownhead.catalog.Variants;
import org.crownhead.game.Variant;
import org.crownhead.records.GameRecord;
import org.crownhead.records.Letters;
import org.crownhead.records.Tags;
import org.crownhead.records.file.GameFormat;
import org.crownhead.records.file.ReadGame;
import org.jspecify.annotations.Nullable;

/**
 * One game of a file, good or bad.
 *
 * @param plies how many moves of its main line are legal
 * @param record the game in the format of JSON Lines, or null if not even its start can be shown
 */
record FileGameJson(
        @Nullable String variant,
        int plies,
        @Nullable String error,
        @JsonRawValue @Nullable String record) {
    static FileGameJson of(ReadGame game, Variants variants) {
        String record = game.isDamaged() ? null : write(game, variants).strip();
        return new FileGameJson(
                game.variant().map(variant -> variant.info().id()).orElse(null),
                game.plies(),
                game.error().orElse(null),
                game.position().isPresent() ? record : null);
    }

    /** The page knows a variant only by its id, so a start that a tag has changed is given as a position. */
    private static String write(ReadGame game, Variants variants) {
        if (game.error().isPresent()) {
            return GameFormat.JSONL.write(game, Letters.STANDARD);
        }
        GameRecord record = game.record();
        Variant<?> variant = record.variant();
        boolean isUsual = record.tag(Tags.FEN).isPresent() || variants.all().contains(variant);
        return GameFormat.JSONL.write(
                isUsual ? record : record.withTag(Tags.FEN, variant.newGame().position()));
    }
}
