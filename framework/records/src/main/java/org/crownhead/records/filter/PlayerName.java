package org.crownhead.records.filter;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.crownhead.records.Tags;
import org.crownhead.records.file.ReadGame;
import org.crownhead.spi.Side;
import org.crownhead.text.BadInputException;
import org.crownhead.text.Printable;

/**
 * A name as a user types it. It matches any name that has all its words, in any order, letter case and accents, so
 * {@code garry kasparov} finds {@code Kasparov, Garry}, and {@code Tal} does not find {@code Talbot}.
 */
final class PlayerName {
    private static final Pattern MARKS = Pattern.compile("\\p{M}+");
    private static final Pattern SEPARATORS = Pattern.compile("[^\\p{L}\\p{N}]+");

    private final List<String> words;

    PlayerName(String typed) {
        words = words(typed);
        if (words.isEmpty()) {
            throw new BadInputException(
                    "the player's name \"" + Printable.excerpt(typed) + "\" has no letter or digit");
        }
    }

    boolean plays(ReadGame game, Side side) {
        return words(game.tags().getOrDefault(side == Side.WHITE ? Tags.WHITE : Tags.BLACK, ""))
                .containsAll(words);
    }

    /** Upper case also joins the Turkish dotless i to the dotted one. */
    private static List<String> words(String name) {
        String bare =
                MARKS.matcher(Normalizer.normalize(name, Normalizer.Form.NFKD)).replaceAll("");
        return SEPARATORS
                .splitAsStream(bare.toUpperCase(Locale.ROOT))
                .filter(word -> !word.isEmpty())
                .toList();
    }
}
