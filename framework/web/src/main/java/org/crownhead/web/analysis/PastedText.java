package org.crownhead.web.analysis;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.crownhead.catalog.Variants;
import org.crownhead.game.Position;
import org.crownhead.game.Variant;
import org.crownhead.records.Tags;
import org.crownhead.records.Typography;
import org.crownhead.records.file.ReadGame;
import org.crownhead.records.file.ReadOptions;
import org.crownhead.text.BadInputException;
import org.crownhead.web.http.Bodies;
import org.jspecify.annotations.Nullable;

/**
 * A request to tell what a text is: a position, bare or in a tag, of whichever variant; or games.
 *
 * @param variant the variant on the board, which has the first claim to a position
 */
record PastedText(@Nullable String text, @Nullable String variant) {
    /** What may stand before and after a position: the rest of its tag, a label, quotation marks. */
    private static final Pattern BEFORE =
            Pattern.compile("(?i)(\\[SetUp \"1\"]\\s*+)?(\\[?\\s*+FEN\\b[\\s:]*+)?[\"“„`]?");

    private static final Pattern AFTER = Pattern.compile("(?i)[\"”“`]\\s?]?(\\s{0,9}\\[SetUp \"1\"])?$");

    /**
     * A position, or null in the first two fields for games.
     *
     * @param alternatives the other variants that it may be of
     */
    record PositionJson(@Nullable String variant, @Nullable String position, List<String> alternatives) {
        static final PositionJson GAMES = new PositionJson(null, null, List.of());
    }

    /** Recognises the text, or fails with the objection of the variant whose positions it resembles. */
    PositionJson recognise(Variants variants) {
        String whole = Bodies.required(text, "a \"text\"").strip();
        String position = unwrap(whole);
        Variant<?> shown = variants.get(Bodies.required(variant, "a \"variant\""));
        if (objection(shown, position).isEmpty()) {
            return new PositionJson(shown.info().id(), position, List.of());
        }
        Optional<ReadGame> guess = firstGame("[FEN \"" + position + "\"] *", variants)
                .filter(game ->
                        game.tags().containsKey(Tags.FEN) && game.error().isEmpty())
                .filter(game -> position.indexOf('"') < 0);
        if (guess.isPresent()) {
            return new PositionJson(
                    guess.get().variant().orElseThrow().info().id(),
                    position,
                    guess.get().alternatives().stream()
                            .map(other -> other.info().id())
                            .toList());
        }
        if (firstGame(whole, variants).filter(PastedText::isMoreThanAPosition).isPresent()) {
            return PositionJson.GAMES;
        }
        Variant<?> likeliest = Stream.concat(
                        Stream.of(shown),
                        variants.all().stream()
                                .sorted(Comparator.comparingInt(
                                        it -> it.filing().rank())))
                .filter(it -> resembles(it, position))
                .findFirst()
                .orElseThrow(() -> new BadInputException("this text is neither a position nor a game; a position of "
                        + shown.info().name() + " looks like " + shown.newGame().position()));
        throw new BadInputException("read as " + likeliest.info().name() + ", this is a "
                + objection(likeliest, position).orElse("position: choose that variant first"));
    }

    private static String unwrap(String text) {
        String plain = Typography.plain(text).strip();
        Matcher before = BEFORE.matcher(plain);
        String rest = before.lookingAt() ? plain.substring(before.end()) : plain;
        String bare = AFTER.matcher(rest).replaceFirst("");
        boolean isUnquotedTag = plain.startsWith("[") && bare.equals(rest) && rest.endsWith("]");
        return (isUnquotedTag ? rest.substring(0, rest.length() - 1) : bare).strip();
    }

    private static Optional<String> objection(Variant<?> variant, String position) {
        try {
            Position.read(variant, position, warning -> {});
            return Optional.empty();
        } catch (BadInputException e) {
            return Optional.of(String.valueOf(e.getMessage()));
        }
    }

    private static Optional<ReadGame> firstGame(String text, Variants variants) {
        try {
            return Optional.of(GameWithText.split(text, "the text", ReadOptions.of(variants))
                    .get(0)
                    .game());
        } catch (BadInputException e) {
            return Optional.empty();
        }
    }

    private static boolean isMoreThanAPosition(ReadGame game) {
        return game.plies() > 0
                || (!game.isDamaged() && !game.writtenPlies().isEmpty())
                || !List.of(Tags.FEN, Tags.SET_UP, Tags.RESULT)
                        .containsAll(game.tags().keySet());
    }

    /** Each notation has its own separator, such as a slash or a colon, which comes first in its start position. */
    private static boolean resembles(Variant<?> variant, String position) {
        return separator(variant.newGame().position()) == separator(position);
    }

    private static int separator(String position) {
        return position.chars()
                .filter(c -> !Character.isLetterOrDigit(c))
                .findFirst()
                .orElse(0);
    }
}
