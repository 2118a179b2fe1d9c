package org.crownhead.drawing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Base64;
import java.util.List;
import java.util.Locale;
import org.crownhead.game.Variant;
import org.crownhead.spi.Piece;
import org.crownhead.spi.Side;

/** Draws a piece that has no picture of its own: a disc, with a letter if its side has several kinds. */
public final class DiscSvg {
    private record Colours(String shine, String shade, String rim, String letter) {}

    private static final Colours WHITE = new Colours("#ffffff", "#dcd8cc", "#6b655a", "#2b2823");
    private static final Colours BLACK = new Colours("#55545a", "#141416", "#050506", "#f3efe6");
    private static final Colours NEUTRAL = new Colours("#8fb4d9", "#3f6d9b", "#223c57", "#ffffff");

    private DiscSvg() {}

    /** Returns a piece's own picture, or else its disc. */
    public static String orOwn(Variant<?> variant, int piece) {
        List<Piece> pieces = variant.layout().pieces();
        return variant.pieceArt(piece).orElseGet(() -> of(pieces.get(piece), pieces));
    }

    /** Returns that picture as a {@code data:} address, for a document that must stand alone. */
    public static String dataUri(Variant<?> variant, int piece) {
        return "data:image/svg+xml;base64,"
                + Base64.getEncoder().encodeToString(orOwn(variant, piece).getBytes(UTF_8));
    }

    public static String of(Piece piece, List<Piece> all) {
        Colours colours = piece.side() == null ? NEUTRAL : piece.side() == Side.WHITE ? WHITE : BLACK;
        boolean isOnlyKind =
                all.stream().filter(other -> other.side() == piece.side()).count() == 1;
        char letter = Character.toUpperCase(piece.letter());
        boolean isCaseNeeded = all.stream()
                .anyMatch(other -> other.side() == piece.side()
                        && !other.equals(piece)
                        && Character.toUpperCase(other.letter()) == letter);
        // A letter may be markup, such as <, so it is written as a character reference.
        String text = isOnlyKind ? "" : "&#" + (int) (isCaseNeeded ? piece.letter() : letter) + ";";
        return String.format(Locale.ROOT, """
            <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">
              <radialGradient id="face" cx=".36" cy=".3" r=".8">
                <stop offset="0" stop-color="%s"/><stop offset="1" stop-color="%s"/>
              </radialGradient>
              <circle cx="51" cy="53" r="40" opacity=".28"/>
              <circle cx="50" cy="50" r="39.5" fill="url(#face)" stroke="%s" stroke-width="1.5"/>
              <text x="50" y="66" text-anchor="middle" font-family="sans-serif" font-size="46" font-weight="bold" \
            fill="%s">%s</text>
            </svg>
            """, colours.shine(), colours.shade(), colours.rim(), colours.letter(), text);
    }
}
