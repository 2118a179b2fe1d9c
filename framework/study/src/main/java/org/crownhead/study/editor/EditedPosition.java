package org.crownhead.study.editor;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.crownhead.game.Position;
import org.crownhead.game.Variant;
import org.crownhead.spi.BadPositionException;
import org.crownhead.spi.Board;
import org.crownhead.spi.Setup;
import org.jspecify.annotations.Nullable;

/**
 * What a variant makes of the pieces in a position editor.
 *
 * @param text the position in the variant's notation, even if it is not legal
 * @param problem why it cannot be played from; null if it can
 * @param repairs what was changed to make it legal
 */
public record EditedPosition(String text, @Nullable String problem, List<String> repairs) {
    /** Judges a setup. It keeps the counters of the position that it was made from, and such rights as its pieces allow. */
    public static <B extends Board> EditedPosition of(Position<B> basis, Setup setup) {
        Variant<B> variant = basis.variant();
        String text = variant.notation().writeSetup(basis.board(), variant.layout(), setup);
        List<String> repairs = new ArrayList<>();
        try {
            Position<B> position = Position.read(variant, text, repairs::add);
            if (setup.equals(setupOf(position))) {
                // What was dropped is a right of the basis, which has gone with its pieces.
                return new EditedPosition(position.text(), null, List.of());
            }
            return new EditedPosition(
                    position.text(),
                    repairs.isEmpty() ? "this game's positions cannot be set up on the board; type one" : null,
                    repairs);
        } catch (BadPositionException e) {
            return new EditedPosition(text, e.reason(), List.of());
        }
    }

    /** Judges a position that was typed. */
    public static EditedPosition of(Variant<?> variant, String text) {
        List<String> repairs = new ArrayList<>();
        try {
            return new EditedPosition(Position.read(variant, text, repairs::add).text(), null, repairs);
        } catch (BadPositionException e) {
            return new EditedPosition(text, e.reason(), List.of());
        }
    }

    static Setup setupOf(Position<?> position) {
        return new Setup(
                Arrays.stream(position.pieces()).boxed().toList(),
                Arrays.stream(position.hands()).boxed().toList(),
                position.board().sideToMove());
    }
}
