package org.crownhead.records.file;

import java.util.Arrays;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.crownhead.game.Position;
import org.crownhead.spi.BadPositionException;
import org.jspecify.annotations.Nullable;

/**
 * Skips a turn, which no variant's rules provide for. Notations name the side to move by a lone {@code w} or {@code b},
 * so this changes that letter in the position's text, and lets the variant say whether that had the wanted effect.
 */
public final class NullMove {
    private static final Pattern SIDE = Pattern.compile("(?<![\\p{L}\\p{N}/])[wbWB](?![\\p{L}\\p{N}/])");

    private NullMove() {}

    /** Returns a new position with the same pieces and the other side to move, if the variant has one. */
    public static Optional<Position<?>> after(Position<?> position) {
        String text = position.text();
        for (Matcher side = SIDE.matcher(text); side.find(); ) {
            char other = "bwBW".charAt("wbWB".indexOf(text.charAt(side.start())));
            Position<?> turned = read(position, text.substring(0, side.start()) + other + text.substring(side.end()));
            if (turned != null
                    && turned.board().sideToMove() != position.board().sideToMove()
                    && Arrays.equals(turned.pieces(), position.pieces())) {
                return Optional.of(turned);
            }
        }
        return Optional.empty();
    }

    private static @Nullable Position<?> read(Position<?> like, String text) {
        try {
            return Position.read(like.variant(), text, lapsedRight -> {});
        } catch (BadPositionException e) {
            return null;
        }
    }
}
