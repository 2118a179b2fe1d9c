package org.crownhead.conformance;

import static org.crownhead.conformance.Violation.require;

import java.util.Locale;
import org.crownhead.game.Variant;
import org.crownhead.spi.Alphabet;
import org.crownhead.spi.Filing;

/** The obligations of {@link Filing}, and of the rest of what a variant shows to other programs. */
final class FilingChecks {
    private static final int MOVES_TRIED = 2;

    private FilingChecks() {}

    static void filing(Walk<?> walk) {
        Variant<?> variant = walk.variant();
        Filing filing = variant.filing();
        String tag = asRead(filing.tagName());
        require(
                tag.isEmpty()
                        || variant.info().ids().stream()
                                .map(FilingChecks::asRead)
                                .anyMatch(tag::equals),
                "the tag name \"" + filing.tagName()
                        + "\" is neither the id nor an alias, so files would not read back");
        require(filing.uciName().matches("\\p{Graph}+"), "the UCI name \"" + filing.uciName() + "\" is not one word");
        for (int piece = 0; piece < variant.layout().pieces().size(); piece++) {
            require(
                    variant.pieceArt(piece).map(art -> art.contains("<svg")).orElse(true),
                    "the art of piece " + piece + " is not an SVG document");
        }
        if (!filing.alphabets().isEmpty()) {
            walk.forEachPosition(() -> walk.forSomeMoves(MOVES_TRIED, move -> {
                String text = walk.name(move);
                filing.alphabets().forEach(alphabet -> requireReadsBack(alphabet, text));
            }));
        }
    }

    private static void requireReadsBack(Alphabet alphabet, String move) {
        String read = alphabet.read(alphabet.write(move));
        require(
                read.equals(move),
                () -> "in the letters of " + alphabet.language() + ", " + move + " reads back as " + read);
    }

    private static String asRead(String name) {
        return name.toLowerCase(Locale.ROOT).replace(" ", "").replace("-", "");
    }
}
