package org.crownhead.cli.web;

import java.util.List;
import java.util.Objects;
import org.crownhead.catalog.Variants;
import org.crownhead.game.Game;
import org.crownhead.game.Variant;
import org.jspecify.annotations.Nullable;

/**
 * A game as a request names it.
 *
 * @param position where it begins, or null for the variant's own start
 * @param moves the moves from there, which may go on past a draw as records do
 */
record Line(
        @Nullable String variant,
        @Nullable String position,
        @Nullable List<String> moves) {
    static Line required(@Nullable Line line) {
        return Bodies.required(line, "a \"line\"");
    }

    Game game(Variants variants) {
        Variant<?> rules = variants.get(Bodies.required(variant, "a \"variant\""));
        List<String> texts = Objects.requireNonNullElse(moves, List.of());
        Quota.PLIES.check(texts.size());
        Game game = position == null ? rules.newGame() : rules.newGame(position);
        for (String text : texts) {
            game = game.playOn(game.move(text));
        }
        return game;
    }

    boolean isBare() {
        return position == null && (moves == null || moves.isEmpty());
    }
}
