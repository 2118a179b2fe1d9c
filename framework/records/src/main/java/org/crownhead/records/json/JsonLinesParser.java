package org.crownhead.records.json;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.cfg.CoercionAction;
import com.fasterxml.jackson.databind.cfg.CoercionInputShape;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import com.fasterxml.jackson.databind.exc.UnrecognizedPropertyException;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.crownhead.records.Tags;
import org.crownhead.records.json.JsonGame.JsonMove;
import org.crownhead.records.json.JsonGame.JsonVariation;
import org.crownhead.records.syntax.GameLimit;
import org.crownhead.records.syntax.GameParser;
import org.crownhead.records.syntax.ParsedGame;
import org.crownhead.records.syntax.ParsedGameBuilder;
import org.crownhead.records.syntax.TextCursor;
import org.crownhead.text.BadInputException;
import org.crownhead.text.JsonFault;
import org.crownhead.text.Printable;
import org.crownhead.text.Suggestion;
import org.jspecify.annotations.Nullable;

/** Parses JSON Lines: one {@link JsonGame} to a line. An unknown field is an error, so that no data is dropped. */
public final class JsonLinesParser implements GameParser {
    private static final Pattern OPENING = Pattern.compile("\\{\\s*\"\\w+\"\\s*:");
    private static final int PREVIEW = 100;
    private static final double MAX_SECONDS = 1e12;
    private static final int MAX_GLYPH = 999_999_999;
    private static final String GLYPH = "a whole number from 0 to " + MAX_GLYPH;
    private static final Map<Class<?>, String> TYPE_NAMES = Map.of(
            String.class,
            "a string",
            Integer.class,
            GLYPH,
            Number.class,
            "a number of seconds",
            JsonMove.class,
            "a string or an object");
    private static final JsonSetter.Value ABSENT_AS_EMPTY = JsonSetter.Value.forValueNulls(Nulls.AS_EMPTY, Nulls.FAIL);

    private final TextCursor cursor;
    private final ObjectMapper mapper = JsonMapper.builder(JsonFactory.builder()
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxTokenCount(GameLimit.JSON_TOKENS.max)
                            .build())
                    .build())
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .enable(JsonParser.Feature.STRICT_DUPLICATE_DETECTION)
            .withCoercionConfigDefaults(coercion -> {
                for (CoercionInputShape shape : CoercionInputShape.values()) {
                    coercion.setCoercion(shape, CoercionAction.Fail);
                }
            })
            .defaultSetterInfo(JsonSetter.Value.forContentNulls(Nulls.FAIL))
            .withConfigOverride(List.class, list -> list.setSetterInfo(ABSENT_AS_EMPTY))
            .withConfigOverride(Map.class, map -> map.setSetterInfo(ABSENT_AS_EMPTY))
            .build();

    public JsonLinesParser(TextCursor cursor) {
        this.cursor = cursor;
    }

    /** Tells an object from the comment with which PGN may begin. */
    public static boolean beginsAt(TextCursor cursor) {
        return cursor.skipSpace() == '{'
                && OPENING.matcher(cursor.preview(PREVIEW)).lookingAt();
    }

    @Override
    public @Nullable ParsedGame next() {
        if (cursor.skipSpace() == TextCursor.END) {
            return null;
        }
        ParsedGameBuilder game = new ParsedGameBuilder(cursor::line);
        String line = cursor.restOfLine(GameLimit.JSON_LINE.max);
        try {
            require(line.length() <= GameLimit.JSON_LINE.max, GameLimit.JSON_LINE.message());
            addGame(bind(line), game);
        } catch (StreamConstraintsException e) {
            game.fail(GameLimit.JSON_TOKENS.message() + ", or nested too deeply");
        } catch (JsonProcessingException e) {
            game.fail("not one whole JSON object: " + JsonFault.inWords(e.getOriginalMessage()));
        } catch (BadInputException e) {
            game.fail(String.valueOf(e.getMessage()));
        }
        return game.build(true, cursor.offset());
    }

    /** Checks the version first, because another version may have other fields. */
    private JsonGame bind(String line) throws JsonProcessingException {
        JsonNode json = mapper.readTree(line);
        JsonNode version = json.path("version");
        require(version.isNumber(), "a game must be an object with a number as its \"version\"");
        require(
                version.doubleValue() == JsonGame.VERSION,
                "version " + version + " of the format is unknown; this Crownhead reads version " + JsonGame.VERSION);
        try {
            return mapper.treeToValue(json, JsonGame.class);
        } catch (UnrecognizedPropertyException e) {
            Class<?> owner = e.getReferringClass();
            List<String> known = e.getKnownPropertyIds().stream()
                    .map(String::valueOf)
                    .sorted()
                    .toList();
            throw new BadInputException(
                    (owner == JsonGame.class ? "a game" : owner == JsonMove.class ? "a move" : "a variation")
                            + " has no field \"" + Printable.excerpt(e.getPropertyName()) + "\""
                            + Suggestion.adviceOn(e.getPropertyName(), known, "the fields"),
                    e);
        } catch (JsonMappingException e) {
            String path = e.getPath().stream()
                    .map(step -> step.getFieldName() == null ? "[" + step.getIndex() + "]" : "." + step.getFieldName())
                    .collect(Collectors.joining());
            throw new BadInputException("\"" + Printable.excerpt(path.substring(1)) + "\" must be " + expected(e), e);
        }
    }

    private static String expected(JsonMappingException e) {
        Class<?> type = e instanceof MismatchedInputException mismatch ? mismatch.getTargetType() : Integer.class;
        if (type != null && Collection.class.isAssignableFrom(type)) {
            return "an array";
        }
        return TYPE_NAMES.getOrDefault(type == null ? Object.class : type, "an object");
    }

    private static void addGame(JsonGame json, ParsedGameBuilder game) {
        if (json.variant() != null) {
            game.variant(json.variant());
        }
        json.tags().forEach((name, value) -> {
            require(
                    !name.isEmpty() && name.chars().allMatch(Tags::isNamePart),
                    "\"" + Printable.excerpt(name) + "\" cannot be the name of a tag");
            game.tag(name, value);
        });
        json.comments().forEach(game::comment);
        json.moves().forEach(move -> addMove(move, game));
    }

    private static void addMove(JsonMove json, ParsedGameBuilder game) {
        game.move(json.move());
        for (int glyph : json.glyphs()) {
            require(glyph >= 0 && glyph <= MAX_GLYPH, "a glyph must be " + GLYPH);
            game.glyph(glyph);
        }
        if (json.clock() != null) {
            double seconds = json.clock().doubleValue();
            require(seconds >= 0 && seconds < MAX_SECONDS, "\"clock\" must be a number of seconds");
            game.clock(Duration.ofMillis(Math.round(1000 * seconds)));
        }
        json.comments().forEach(game::comment);
        for (JsonVariation variation : json.variations()) {
            game.openVariation();
            variation.before().forEach(game::comment);
            variation.moves().forEach(move -> addMove(move, game));
            game.closeVariation();
            variation.after().forEach(game::comment);
        }
    }

    private static void require(boolean condition, String message) {
        if (!condition) {
            throw new BadInputException(message);
        }
    }
}
