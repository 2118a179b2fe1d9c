package org.crownhead.records.file;

import java.util.List;
import java.util.Map;
import org.crownhead.game.Variant;
import org.crownhead.records.GameRecord;
import org.crownhead.records.Ply;
import org.jspecify.annotations.Nullable;

/**
 * What is written of a game. Unlike a {@link GameRecord}, it may be of a variant that is not installed.
 *
 * @param variant its variant, if that is installed
 * @param variantId the id of its variant, if that is known
 */
record Sheet(
        @Nullable Variant<?> variant,
        @Nullable String variantId,
        Map<String, String> tags,
        List<String> comments,
        List<Ply> plies) {

    static Sheet of(GameRecord record) {
        return new Sheet(
                record.variant(), record.variant().info().id(), record.tags(), record.comments(), record.plies());
    }
}
